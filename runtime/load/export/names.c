/* Text that stays text in XML, and the ids by which elements refer to each other. */
#include "base/text.h"
#include "load/encoding.h"
#include "load/export/exporter.h"
#include "load/loader.h"

/* The size of the character at `text`, which is negative if it must not go into the file. */
static int character_at(const char *text)
{
    uint32_t point;
    size_t size = etw_utf8_decode((const uint8_t *)text, strnlen(text, 4), &point);
    if (!size)
        return -1;
    bool is_blank = point == '\t' || point == '\n' || point == '\r';
    bool is_fit = is_blank || !(etw_is_control(point) || point == 0xFFFE || point == 0xFFFF);
    return is_fit ? (int)size : -(int)size;
}

bool etw_export_is_plain(const char *text)
{
    if (!*text || etw_is_space(*text))
        return false;
    for (int size; *text; text += size)
        if ((size = character_at(text)) < 0)
            return false;
    return !etw_is_space(text[-1]);
}

static void add_value(etw_buffer *xml, const char *text, bool is_exact)
{
    static const char special[] = "&<>\"\t\n\r";
    static const char *const references[] = {"&amp;", "&lt;",  "&gt;", "&quot;",
                                             "&#9;",  "&#10;", "&#13;"};
    etw_buffer_add_string(xml, "=\"");
    while (*text) {
        int size = character_at(text);
        const char *found = strchr(special, *text);
        if (found)
            etw_buffer_add_string(xml, references[found - special]);
        else if (is_exact && (size < 0 || *text == '\\'))
            for (int i = 0; i < (size < 0 ? -size : size); i++)
                etw_buffer_printf(xml, "\\x%02x", (uint8_t)text[i]);
        else
            etw_buffer_add(xml, size < 0 ? "_" : text, size < 0 ? 1 : (size_t)size);
        text += size < 0 ? -size : size;
    }
    etw_buffer_add_string(xml, "\"");
}

static void add_exact(etw_buffer *xml, const char *name, const char *text)
{
    etw_buffer_printf(xml, " x:%s", name);
    add_value(xml, text, true);
}

void etw_export_attribute(etw_buffer *xml, const char *name, const char *text)
{
    if (!text)
        return;
    etw_buffer_add_string(xml, " ");
    etw_buffer_add_string(xml, name);
    add_value(xml, text, false);
    if (!etw_export_is_plain(text))
        add_exact(xml, name, text);
}

/* An event lists its keywords with spaces between them, and win: names are predefined. */
static bool can_be_id(etw_section_kind kind, const char *name)
{
    return name && etw_export_is_plain(name) && strlen(name) < ETW_MAX_NAME / 2 &&
           !etw_starts_with_word(name, "win:") &&
           (kind != ETW_SECTION_KEYWORDS || !strpbrk(name, " \t\n\r"));
}

const char *etw_export_declare(etw_exporter *exporter, etw_section_kind kind, const char *element,
                               const char *name)
{
    etw_section *section = &exporter->sections[kind];
    const char *attribute = kind == ETW_SECTION_TEMPLATES ? "tid" : "name";
    const char *stem = can_be_id(kind, name) ? name : element;
    const char *id = stem == name ? name : NULL;
    for (size_t serial = section->taken.count + 1; !id || etw_words_get(&section->taken, id);
         serial += section->taken.count + 1) {
        if (!(id = etw_arena_printf(&exporter->arena, "%s_%llu", stem, (unsigned long long)serial)))
            return "";
    }
    exporter->failed |= !etw_words_set(&section->taken, id, id);
    etw_buffer_printf(&section->xml, "          <%s", element);
    etw_export_attribute(&section->xml, attribute, id);
    if (!name)
        etw_buffer_add_string(&section->xml, " x:unnamed=\"true\"");
    else if (id != name)
        add_exact(&section->xml, attribute, name);
    return id;
}

void etw_export_message(etw_exporter *exporter, etw_buffer *xml, const char *text)
{
    etw_section *strings = &exporter->sections[ETW_SECTION_STRINGS];
    if (!text)
        return;
    etw_dict_entry *entry = etw_dict_add(&strings->ids, text, strlen(text));
    if (!entry) {
        exporter->failed = true;
        return;
    }
    unsigned number = (unsigned)(entry - strings->ids.entries) + 1;
    etw_buffer_printf(xml, " message=\"$(string.s%u)\"", number);
    if (entry->value)
        return;
    entry->value = strings;
    etw_buffer_printf(&strings->xml, "        <string id=\"s%u\"", number);
    etw_export_attribute(&strings->xml, "value", text);
    etw_buffer_add_string(&strings->xml, "/>\n");
}
