/* In a pattern, text between backquotes is repeated. There # is the number of the repeat, and % the
 * same in eight digits. */
#include <string.h>

#include "tests/safety/swell/swell.h"

#define GUIDS "{%-40a9-4c63-9e15-7b3f8a60d2c4}"
#define MANIFEST(providers, strings)                                                               \
    "<instrumentationManifest><instrumentation><events>" providers "</events></instrumentation>"   \
    "<localization><resources culture='en-US'><stringTable>" strings "</stringTable></resources>"  \
    "</localization></instrumentationManifest>"
#define PROVIDER(body) "<provider name='Acme' guid='{" SWELL_GUID "}'>" body "</provider>"
#define ACME(body) MANIFEST(PROVIDER(body), "")
#define TEMPLATE(id, fields) "<template tid='" id "'>" fields "</template>\n"
#define NUMBER(name, more) "<data name='" name "' inType='win:UInt32' " more "/>"
#define USUAL NUMBER("Size", "") "<data name='Path' inType='win:UnicodeString'/>"
#define EVENT(more) "<event value='#' " more "/>\n"
#define ONE_EVENT(fields) TEMPLATE("T", fields) "<event value='1' template='T'/>"
#define MAP(label) "<valueMap name='M'>`<map value='#' message='" label "'/>`</valueMap>"

#define MOF(classes) "[Guid(\"{" SWELL_GUID "}\")] class Acme : EventTrace {};\n" classes
#define GROUP(name, guid, parent)                                                                  \
    "[Guid(\"" guid "\"), EventVersion(1), DisplayName(\"" name "\")] class G# : " parent " {};\n"
#define TYPE(fields) "[EventType(1), EventTypeName(\"Open\")] class E# : G# {" fields "};\n"
#define ONE_TYPE(fields) MOF(GROUP("G", GUIDS, "Acme") TYPE(fields))
#define PROPERTY "[WmiDataId(1)] uint32 Size;"

static const struct {
    const char *shape, *pattern;
} SHAPES[] = {
    {"events.man", ACME(TEMPLATE("T", USUAL) "`" EVENT("symbol='E#' template='T'") "`")},
    {"layouts.man", ACME("`" TEMPLATE("T#", NUMBER("F#", "") USUAL) EVENT("template='T#'") "`")},
    {"providers.man",
     MANIFEST("`<provider name='P#' guid='" GUIDS "'>" ONE_EVENT(USUAL) "</provider>`", "")},
    {"fields.man", ACME(ONE_EVENT("`" NUMBER("N#", "") NUMBER("A#", "count='N#'") "`"))},
    {"maps.man", MANIFEST(PROVIDER(MAP("$(string.S#)") ONE_EVENT(NUMBER("F", "map='M'"))),
                          "`<string id='S#' value='Label #'/>`")},
    {"tasks.man", ACME("`<task name='K#' value='#'/><keyword name='W#' mask='0x#'/>" EVENT(
                      "task='K#' keywords='W#'") "`")},
    {"clashes.man", ACME(MAP("Same") TEMPLATE("T", NUMBER("F", "map='M'")) "`" EVENT(
                        "symbol='Same' template='T'") "`")},
    {"clashing-fields.man", ACME(ONE_EVENT("`" NUMBER("Same", "") "`"))},
    {"clashing-providers.man",
     MANIFEST("`<provider name='Same' guid='{00000000-0000-0000-0000-0000%}'>" ONE_EVENT(
                  USUAL) "</provider>`",
              "")},
    {"shared-map.man",
     ACME(MAP("Label #") "`" TEMPLATE("T#", NUMBER("F#", "map='M'")) EVENT("template='T#'") "`")},
    {"shared-arrays.man",
     ACME(TEMPLATE("T", "`" NUMBER("A#", "count='2'") "`") "`" EVENT("template='T'") "`")},
    {"nesting.man", ACME(ONE_EVENT("`<struct name='S'>`" USUAL "`</struct>`"))},

    {"events.mof", MOF("`" GROUP("G#", GUIDS, "Acme") TYPE(PROPERTY) "`")},
    {"providers.mof",
     "`[Guid(\"{%-0000-0000-0000-000000000001}\")] class P# : EventTrace {};" GROUP(
         "G#", GUIDS, "P#") TYPE(PROPERTY) "`"},
    {"fields.mof", ONE_TYPE("`[WmiDataId(#)] uint32 F#;`")},
    {"maps.mof",
     ONE_TYPE("[WmiDataId(1), ValueMap{`\"#\",`\"-1\"}, Values{`\"Label #\",`\"Last\"}] "
              "uint32 F;")},
    {"clashes.mof", MOF("`" GROUP("Same", GUIDS, "Acme") TYPE(PROPERTY) "`")},
};

static void add_filled(etw_buffer *out, const char *text, size_t length, unsigned number)
{
    for (const char *at = text; at < text + length; at++) {
        if (*at == '#' || *at == '%')
            etw_buffer_printf(out, "%0*u", *at == '#' ? 1 : 8, number);
        else
            etw_buffer_add(out, at, 1);
    }
}

static void expand(etw_buffer *out, const char *pattern, unsigned size)
{
    for (bool repeats = false; *pattern; repeats = !repeats) {
        size_t length = strcspn(pattern, "`");
        for (unsigned i = 1; i <= (repeats ? size : 1); i++)
            add_filled(out, pattern, length, i);
        pattern += length + (pattern[length] != '\0');
    }
}

bool swell_schema(const char *shape, unsigned size, etw_buffer *out)
{
    for (size_t i = 0; i < ETW_COUNT_OF(SHAPES); i++) {
        if (strcmp(SHAPES[i].shape, shape) == 0) {
            expand(out, SHAPES[i].pattern, size);
            return true;
        }
    }
    return false;
}
