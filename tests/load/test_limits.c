/* Large inputs, on which any quadratic step would run into the test's timeout. */
#include "load/loader.h"
#include "tests/load/fixture.h"

static etw_buffer text;

/* `format` may use the item's number twice. */
static void repeat(const char *format, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        etw_buffer_printf(&text, format, i, i);
}

static const char *ending_with(const char *end)
{
    etw_buffer_add_string(&text, end);
    const char *whole = etw_buffer_string(&text);
    text.size = 0;
    return whole;
}

TEST(line_numbers_go_past_65535_in_a_file_of_many_megabytes)
{
    repeat(MANIFEST_START(""), 1);
    repeat("<!-- %0100u -->\n", 110000);
    load_manifest(ending_with("<event/>" MANIFEST_END));
    ck_assert_str_eq(messages.text, "acme.man:110002: error: an event has no value\n");
}
END_TEST

TEST(a_provider_may_use_every_id)
{
    repeat(MANIFEST_START(""), 1);
    repeat("<event value='%u' template='t%u'/>", 65536);
    repeat("<template tid='T%u'><data name='f%u' inType='win:UInt8'/></template>", 65536);
    ck_assert_int_eq(load_manifest(ending_with(MANIFEST_END)), ETW_OK);
    ck_assert_str_eq(fields_of(65535), "f65535:u8");
}
END_TEST

static const struct {
    const char *start, *item;
    unsigned count;
    const char *end, *message;
} XML_LIMITS[] = {
    {"", "<a>", 129, "", "nested more than 128 deep"},
    {"<a", " a%u=''", 257, "/>", "more than 256 attributes"},
    {"", "<a xmlns:a='a' xmlns:b='b' xmlns:c='c'>", 100, "", "more than 256 namespaces"},
    {"<a>", "<a%u/>", 70000, "</a>", "more than 65536 names"},
    {MANIFEST_START("") "<event value='1' template='T'/><template tid='T'>",
     "<data name='f%u' inType='win:UInt8'/>", 4097, "</template>" MANIFEST_END,
     "at most 4096 fields"},
};

TEST_EACH(xml_past_a_limit_is_refused, ETW_COUNT_OF(XML_LIMITS))
{
    repeat(XML_LIMITS[_i].start, 1);
    repeat(XML_LIMITS[_i].item, XML_LIMITS[_i].count);
    ck_assert_int_ne(load_manifest(ending_with(XML_LIMITS[_i].end)), ETW_OK);
    ck_assert_contains(messages.text, XML_LIMITS[_i].message);
}
END_TEST

TEST(one_long_name_cannot_be_multiplied_by_many_events)
{
    repeat(MANIFEST_START("") "<task name='t' x:name='%0100000u'/>", 1);
    repeat("<event value='%u' task='t' opcode='win:Start'/>", 10000);
    ck_assert_int_eq(load_manifest(ending_with(MANIFEST_END)), ETW_LIMIT);
    ck_assert_contains(messages.text, "expands to more than 64 times its size");
}
END_TEST

TEST(inheritance_cannot_multiply_a_file)
{
    repeat(MOF_START "class Base : Files_V2 {", 1);
    repeat("[WmiDataId(%u)] uint8 f%u;", 4000);
    repeat("};", 1);
    repeat("[EventType(1)] class C%u : Base {};", 5000);
    ck_assert_int_eq(load_mof(ending_with("")), ETW_LIMIT);
    ck_assert_uint_lt(catalog.arena.size, 128 << 20);
}
END_TEST

TEST(structs_of_structs_cannot_grow_exponentially)
{
    repeat(MOF_START "class S0 { [WmiDataId(1)] uint8 a; };", 1);
    for (unsigned i = 0; i < 14; i++)
        etw_buffer_printf(&text, "class S%u { [WmiDataId(1)] S%u a; [WmiDataId(2)] S%u b; };",
                          i + 1, i, i);
    load_mof(ending_with("[EventType(1)] class E : Files_V2 { [WmiDataId(1)] S14 a; };"));
    ck_assert_contains(messages.text, "at most 4096 fields");
    ck_assert_uint_eq(messages.reporter.errors, 1);
}
END_TEST

TEST(a_schema_over_the_size_limit_is_not_looked_at)
{
    etw_blob huge = {(const uint8_t *)"", ETW_MAX_SCHEMA_SIZE + 1};
    ck_assert_int_eq(etw_load_mof(&catalog, "a.mof", huge, start_loading()), ETW_LIMIT);
    ck_assert_str_eq(messages.text, "a.mof: error: a schema may take at most 256 MiB\n");
}
END_TEST
