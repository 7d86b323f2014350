#include <stdlib.h>

#include "load/export.h"
#include "schema/types.h"
#include "tests/load/fixture.h"

static const char *const TEXTS[] = {
    "",
    " ",
    "n",
    "N",
    "n ",
    "12",
    "0x1",
    "a b",
    "a\tb\r\n",
    "\x01\x1B[0m",
    "\\x41",
    "\x7F\\",
    "<&\"'>]]>",
    "win:Start",
    "Start",
    "Info",
    "$(string.s1)",
    "task_1",
    "A_V2",
    "\xE2\x80\xAE\xEF\xBF\xBF",
    "\xF0\x9F\x98\x80",
    "#1",
    "rest",
    NULL,
};

static uint64_t seed;

static unsigned below(size_t limit)
{
    return (unsigned)(test_random(&seed) % limit);
}

static const char *any_text(bool may_be_null)
{
    return TEXTS[below(ETW_COUNT_OF(TEXTS) - !may_be_null)];
}

static const etw_map *any_map(etw_model_provider *provider, unsigned serial)
{
    etw_map_entry entries[] = {{serial, any_text(false)}, {test_random(&seed), any_text(false)}};
    return etw_model_add_map(&catalog, provider, any_text(false), below(2), entries, 1 + below(2));
}

/* `source` is an earlier integer, or NULL. */
static etw_model_extent any_extent(const etw_model_field *source, etw_rule last)
{
    etw_rule rule = below(2) ? ETW_RULE_NONE : (etw_rule)below(last + 1);
    if (rule == ETW_RULE_OUTER || rule == ETW_RULE_FIELD)
        return (etw_model_extent){.rule = source ? ETW_RULE_FIELD : ETW_RULE_NONE,
                                  .source = source};
    return (etw_model_extent){.rule = rule, .value = rule == ETW_RULE_FIXED ? below(3) : 0};
}

static etw_template *any_template(const etw_model_field *source, unsigned depth)
{
    etw_template *fields =
        etw_model_new_template(&catalog, depth ? NULL : any_text(true), (etw_place){0});
    for (unsigned count = below(7); count--;) {
        etw_model_field *field =
            etw_model_add_field(&catalog, fields, any_text(false), fields->place);
        field->count = any_extent(source, ETW_RULE_PREFIX16);
        field->optional = !depth && !below(9);
        if (depth < 3 && !below(5)) {
            field->wire = ETW_WIRE_STRUCT;
            field->members = any_template(source, depth + 1);
            continue;
        }
        field->length = any_extent(source, ETW_RULE_PREFIX32_BYTES);
        while (!etw_field_set_type(field, below(3) ? below(26) : 300 + below(11), below(39)))
            continue;
        if (field->wire == ETW_WIRE_BINARY && field->length.rule == ETW_RULE_NONE)
            field->length.rule = ETW_RULE_REST;
        if (field->wire == ETW_WIRE_POINTER && below(2))
            field->format = ETW_FORMAT_PLAIN;
        if (etw_wire_is_integer(field->wire) && !below(3))
            field->map = below(2) ? &catalog.providers->maps->map : any_map(NULL, 9);
        if (etw_wire_is_integer(field->wire) && field->count.rule == ETW_RULE_NONE)
            source = field;
    }
    return fields;
}

static void add_any_event(etw_model_provider *provider, uint16_t id)
{
    etw_key key = below(3);
    etw_model_event event = {
        .descriptor = {.guid = provider->guid,
                       .id = id,
                       .version = below(256),
                       .key = key,
                       .flags = below(4),
                       .name = any_text(true),
                       .message = any_text(true)},
        .symbol = any_text(true),
        .task_name = any_text(true),
        .opcode_name = any_text(true),
        .keywords = below(2) ? test_random(&seed) : 0,
        .task = below(3),
        .opcode = below(3),
        .level = below(20),
        .channel = below(20),
        .fields = below(9) ? any_template(NULL, 0) : NULL,
    };
    event.descriptor.guid.data1 += key == ETW_KEY_CLASSIC;
    if (key == ETW_KEY_TRACELOGGING) {
        event.descriptor.metadata = (const uint8_t *)"\x06\0\0E\0\xFF\x01\x02\x03\x04\x05\x06";
        event.descriptor.metadata_size = 1 + id;
    }
    ck_assert_int_eq(etw_model_finish_event(&catalog, provider, &event, &messages.reporter),
                     ETW_OK);
}

static void make_any_provider(void)
{
    start_loading();
    etw_model_provider *provider =
        etw_model_add_provider(&catalog, &(etw_guid){.data1 = 7}, any_text(true), (etw_place){0});
    provider->symbol = any_text(true);
    for (unsigned i = 0; i < 4; i++) {
        etw_model_add_keyword(&catalog, provider, any_text(false), below(5));
        any_map(provider, i);
    }
    for (uint16_t id = 0; id < 10; id++)
        add_any_event(provider, id);
    etw_catalog_settle(&catalog, &messages.reporter);
}

TEST(any_provider_reads_back_the_same)
{
    for (unsigned round = 0; round < 300; round++) {
        etw_buffer xml = {0};
        make_any_provider();
        char *before = strdup(whole_model());
        ck_assert(etw_export_provider(catalog.providers, &xml));
        load_manifest(etw_buffer_string(&xml));
        ck_assert_msg(!messages.count, "round %u: %.1000s", round, messages.text);
        const char *after = whole_model();
        size_t same = 0;
        while (before[same] && before[same] == after[same])
            same++;
        ck_assert_msg(before[same] == after[same], "round %u: '%.200s' became '%.200s'", round,
                      before + same, after + same);
        free(before);
        etw_buffer_free(&xml);
    }
}
END_TEST

TEST(an_ordinary_provider_needs_none_of_our_attributes)
{
    etw_buffer xml = {0};
    load_manifest(MANIFEST(
        "<task name='File' value='1'/><keyword name='K' mask='2'/>"
        "<event value='2' task='File' opcode='win:Start' keywords='K' level='win:Error' "
        "message='a&#10;b'/>" EVENT_WITH(
            "<data name='n' inType='win:UInt8' outType='win:HexInt8'/><struct name='s' count='n'>"
            "<data name='a b' inType='win:Binary' length='4'/></struct>")));
    ck_assert(etw_export_provider(catalog.providers, &xml));
    ck_assert_ptr_null(strstr(etw_buffer_string(&xml), " x:"));
    ck_assert_contains(xml.bytes,
                       "<data name=\"n\" inType=\"win:UInt8\" outType=\"win:HexInt8\"/>");
    ck_assert_contains(xml.bytes,
                       "task=\"File\" opcode=\"win:Start\" level=\"win:Error\" keywords=\"K\"");
    etw_buffer_free(&xml);
}
END_TEST
