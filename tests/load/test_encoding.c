#include "base/text.h"
#include "tests/load/fixture.h"

#define NAME "Caf\xC3\xA9\xE2\x82\xAC"

static const char MANIFEST_TEXT[] = "\n<?xml version='1.0' encoding='UTF-16'?>" MANIFEST(
    "<events><event value='1' symbol='" NAME "'/>\n<event/></events>");
static const char MOF_TEXT[] = "// a comment\n" MOF_START "[EventType(1), EventTypeName(\"" NAME
                               "\")] class A : Files_V2 {};\n[EventType(x)] class B : Files_V2 {};";

static const struct {
    unsigned unit_size; /* 0 for Windows-1252 */
    bool big_endian, has_bom;
    const char *line_end;
} FORMS[] = {
    {1, false, false, "\n"},     {1, false, true, "\r\n"},  {1, false, false, "\r"},
    {1, false, false, "\r\r\n"}, {0, false, false, "\r\n"}, {2, false, true, "\r\n"},
    {2, false, false, "\n"},     {2, true, true, "\n"},     {2, true, false, "\r"},
    {4, false, true, "\n"},      {4, true, false, "\n"},
};

static void add_point(etw_buffer *out, int form, uint32_t point)
{
    unsigned size = FORMS[form].unit_size;
    char bytes[4] = {point == 0x20AC ? 0x80 : point};
    for (unsigned i = 0; i < size; i++)
        bytes[FORMS[form].big_endian ? size - 1 - i : i] = (char)(point >> 8 * i);
    etw_buffer_add(out, bytes, size == 1 ? etw_utf8_encode(point, bytes) : size ? size : 1);
}

static etw_blob save(etw_buffer *out, int form, const char *text)
{
    if (FORMS[form].has_bom)
        add_point(out, form, 0xFEFF);
    for (uint32_t point; *text;) {
        text += etw_utf8_decode((const uint8_t *)text, strlen(text), &point);
        for (const char *end = FORMS[form].line_end; point == '\n' && *end; end++)
            add_point(out, form, *end);
        if (point != '\n')
            add_point(out, form, point);
    }
    add_point(out, form, 0);
    return (etw_blob){(const uint8_t *)out->bytes, out->size};
}

TEST_EACH(a_manifest_reads_alike_however_it_was_saved, ETW_COUNT_OF(FORMS))
{
    etw_buffer file = {0};
    etw_load_manifest(&catalog, "acme.man", save(&file, _i, MANIFEST_TEXT), start_loading());
    etw_buffer_free(&file);
    ck_assert_str_eq(event_at(0)->descriptor.name, NAME);
    ck_assert_str_eq(messages.text, "acme.man:4: error: an event has no value\n");
}
END_TEST

TEST_EACH(mof_reads_alike_however_it_was_saved, ETW_COUNT_OF(FORMS))
{
    etw_buffer file = {0};
    etw_load_mof(&catalog, "acme.mof", save(&file, _i, MOF_TEXT), start_loading());
    etw_buffer_free(&file);
    ck_assert_str_eq(event_at(0)->descriptor.name, "Files/" NAME);
    ck_assert_contains(messages.text, "acme.mof:4: error: EventType must be");
}
END_TEST
