#include <stdlib.h>

#include "tests/load/fixture.h"

#define PARTS                                                                                      \
    "<keyword name='K' mask='1'/><valueMap name='M'><map value='1' message='A'/></valueMap>"
#define BYTE_EVENT EVENT_WITH("<data name='a' inType='win:UInt8'/>")
#define WORD_EVENT EVENT_WITH("<data name='a' inType='win:UInt16'/>")

static etw_status load_pair(const char *a, const char *b, bool b_first)
{
    const char *texts[] = {a, b}, *names[] = {"a", "b"};
    etw_reporter *reporter = start_loading();
    for (int i = 0; i < 2; i++) {
        const char *text = texts[i ^ b_first];
        (*text == '<' ? etw_load_manifest : etw_load_mof)(&catalog, names[i ^ b_first],
                                                          blob_of(text), reporter);
    }
    return etw_catalog_settle(&catalog, reporter);
}

TEST(the_order_of_files_makes_no_difference)
{
    const char *a = MANIFEST(PARTS BYTE_EVENT "<event value='7'/><keyword name='Z' mask='4'/>");
    const char *b = MANIFEST("<event value='3' version='1'/><event value='3'/>" PARTS EVENT_WITH(
        "<data name='other' inType='win:Int8'/>"));
    ck_assert_int_eq(load_pair(a, b, false), ETW_OK);
    char *first = strdup(whole_model());
    ck_assert_int_eq(load_pair(a, b, true), ETW_OK);
    ck_assert_str_eq(whole_model(), first);
    free(first);
    ck_assert_contains(whole_model(), "symbol=-\nkeyword K 1\nkeyword Z 4\nmap <M 1=A>\nevent ");
    ck_assert_ptr_null(catalog.providers->next);
    ck_assert_uint_eq(catalog.providers->event_count, 4);
    ck_assert_str_eq(fields_of(0), "a:u8");
    ck_assert_uint_eq(event_at(2)->descriptor.version, 1);
    ck_assert_ptr_eq(catalog.providers->last_event, event_at(3));
}
END_TEST

TEST_EACH(a_conflict_names_both_ends, 2)
{
    ck_assert_int_eq(load_pair(MANIFEST(BYTE_EVENT), MANIFEST(WORD_EVENT), _i), ETW_INVALID);
    ck_assert_str_eq(
        messages.text,
        "b:2: error: event 'Event1' (id 1, version 0) is declared again, with other fields\n"
        "a:2: note: the declaration that is kept, as 'Event1', is here\n");
    ck_assert_uint_eq(catalog.skipped_events, 1);
    ck_assert_str_eq(fields_of(0), "a:u8");
}
END_TEST

TEST(a_correction_replaces_the_event_that_it_corrects)
{
    ck_assert_int_eq(load_pair(MANIFEST(BYTE_EVENT),
                               MANIFEST_START("x:correction='true'") WORD_EVENT MANIFEST_END,
                               false),
                     ETW_OK);
    ck_assert_str_eq(fields_of(0), "a:u16");
}
END_TEST

TEST(an_unnamed_provider_joins_its_named_part)
{
    load_pair(MANIFEST_START("x:unnamed='true'") "<event value='0'/>" MANIFEST_END,
              MANIFEST(BYTE_EVENT), false);
    ck_assert_ptr_null(catalog.providers->next);
    ck_assert_str_eq(event_at(0)->descriptor.provider, "Acme");
}
END_TEST

TEST(mof_finds_its_provider_in_another_file)
{
    load_pair("[Guid(\"{0a0b0c0d-1111-2222-3333-000000000001}\")] class Net : ACME {}; "
              "[EventType(1)] class Send : Net {};",
              MOF_START, false);
    ck_assert_ptr_null(catalog.providers->next);
    ck_assert_contains(whole_model(), "provider " ACME_GUID " Acme ");
    ck_assert_str_eq(event_at(0)->descriptor.name, "Net/Send");
}
END_TEST
