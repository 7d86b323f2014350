/* Events, what they refer to, and the document around them. */
#include "base/text.h"
#include "load/export.h"
#include "load/export/exporter.h"
#include "load/vocabulary.h"
#include "load/xml.h"

static const struct {
    const char *list, *item;
} SECTIONS[] = {
    [ETW_SECTION_CHANNELS] = {"channels", "channel"}, [ETW_SECTION_LEVELS] = {"levels", "level"},
    [ETW_SECTION_TASKS] = {"tasks", "task"},          [ETW_SECTION_OPCODES] = {"opcodes", "opcode"},
    [ETW_SECTION_KEYWORDS] = {"keywords", "keyword"}, [ETW_SECTION_MAPS] = {"maps", NULL},
    [ETW_SECTION_TEMPLATES] = {"templates", NULL},    [ETW_SECTION_EVENTS] = {"events", NULL},
};

/* The id of a channel, level, task or opcode, which is declared on its first use. */
static const char *id_of(etw_exporter *exporter, etw_section_kind kind, const char *name,
                         unsigned value)
{
    etw_section *section = &exporter->sections[kind];
    etw_buffer *key = &exporter->key;
    if (!name && !value)
        return NULL;
    key->size = 0;
    etw_buffer_printf(key, "%u%s%s", value, name ? " " : "", name ? name : "");
    const char *id = key->failed ? "" : etw_dict_get(&section->ids, key->bytes, key->size);
    if (id)
        return id;
    id = etw_export_declare(exporter, kind, SECTIONS[kind].item, name);
    etw_buffer_printf(&section->xml, " value=\"%u\"%s/>\n", value,
                      kind == ETW_SECTION_CHANNELS ? " type=\"Analytic\"" : "");
    exporter->failed |= !etw_dict_set(&section->ids, key->bytes, key->size, id);
    return id;
}

static const char *level_id(etw_exporter *exporter, unsigned level)
{
    const etw_term *standard = level ? etw_term_for(etw_level_terms, level) : NULL;
    return standard ? standard->name : id_of(exporter, ETW_SECTION_LEVELS, NULL, level);
}

static const char *opcode_id(etw_exporter *exporter, const etw_model_event *event)
{
    const etw_term *standard = etw_term_for(etw_opcode_terms, event->opcode);
    if (standard && event->opcode_name &&
        strcmp(event->opcode_name, etw_without_prefix(standard->name)) == 0)
        return standard->name;
    return id_of(exporter, ETW_SECTION_OPCODES, event->opcode_name, event->opcode);
}

static void declare_keyword(etw_exporter *exporter, const char *name, uint64_t mask)
{
    const char *id = etw_export_declare(exporter, ETW_SECTION_KEYWORDS, "keyword", name);
    etw_buffer_printf(&exporter->sections[ETW_SECTION_KEYWORDS].xml, " mask=\"0x%llx\"/>\n",
                      (unsigned long long)mask);
    for (unsigned bit = 0; bit < 64; bit++)
        if (mask == UINT64_C(1) << bit && !exporter->keyword_ids[bit])
            exporter->keyword_ids[bit] = id;
}

static const char *keyword_list(etw_exporter *exporter, uint64_t keywords)
{
    etw_buffer *list = &exporter->key;
    list->size = 0;
    for (unsigned bit = 0; bit < 64; bit++) {
        uint64_t mask = UINT64_C(1) << bit;
        if (!(keywords & mask))
            continue;
        const etw_term *standard = etw_term_for(etw_keyword_terms, mask);
        if (!standard && !exporter->keyword_ids[bit])
            declare_keyword(exporter, NULL, mask);
        etw_buffer_printf(list, "%s%s", list->size ? " " : "",
                          standard ? standard->name : exporter->keyword_ids[bit]);
    }
    return keywords ? etw_buffer_string(list) : NULL;
}

static void write_guid(etw_buffer *xml, const char *name, const etw_guid *guid)
{
    char text[ETW_GUID_TEXT_SIZE];
    etw_buffer_printf(xml, " %s=\"{%s}\"", name, etw_guid_format(guid, text));
}

static void write_key(etw_buffer *xml, const etw_model_provider *provider,
                      const etw_descriptor *key)
{
    etw_export_attribute(xml, "x:classic", key->key == ETW_KEY_CLASSIC ? "true" : NULL);
    if (!etw_guid_equal(&key->guid, &provider->guid))
        write_guid(xml, "x:guid", &key->guid);
    etw_export_attribute(xml, "x:correction", key->flags & ETW_EVENT_CORRECTION ? "true" : NULL);
    etw_export_attribute(xml, "x:newerVersions",
                         key->flags & ETW_EVENT_NEWER_VERSIONS ? "true" : NULL);
    if (key->key != ETW_KEY_TRACELOGGING)
        return;
    etw_buffer_add_string(xml, " x:metadata=\"");
    for (size_t i = 0; i < key->metadata_size; i++)
        etw_buffer_printf(xml, "%02x", key->metadata[i]);
    etw_buffer_add_string(xml, "\"");
}

/* A symbol that ends in a digit may have a version, which the name would lose. */
static bool symbol_gives_name(const etw_model_event *event)
{
    const char *symbol = event->symbol;
    return symbol && *symbol && strcmp(symbol, event->descriptor.name) == 0 &&
           !strchr("0123456789", symbol[strlen(symbol) - 1]);
}

static void write_event(etw_exporter *exporter, const etw_model_provider *provider,
                        const etw_model_event *event)
{
    etw_buffer *xml = &exporter->sections[ETW_SECTION_EVENTS].xml;
    const etw_descriptor *descriptor = &event->descriptor;
    etw_buffer_printf(xml, "          <event value=\"%u\" version=\"%u\"", descriptor->id,
                      descriptor->version);
    etw_export_attribute(xml, "name", symbol_gives_name(event) ? NULL : descriptor->name);
    etw_export_attribute(xml, "symbol", event->symbol);
    etw_export_attribute(xml, "task",
                         id_of(exporter, ETW_SECTION_TASKS, event->task_name, event->task));
    etw_export_attribute(xml, "opcode", opcode_id(exporter, event));
    etw_export_attribute(xml, "level", level_id(exporter, event->level));
    etw_export_attribute(xml, "channel",
                         id_of(exporter, ETW_SECTION_CHANNELS, NULL, event->channel));
    etw_export_attribute(xml, "keywords", keyword_list(exporter, event->keywords));
    if (event->fields)
        etw_export_attribute(xml, "template", etw_export_template(exporter, event->fields));
    etw_export_message(exporter, xml, descriptor->message);
    write_key(xml, provider, descriptor);
    etw_buffer_add_string(xml, "/>\n");
}

static void write_opening(etw_buffer *out, const etw_model_provider *provider)
{
    char guid[ETW_GUID_TEXT_SIZE];
    etw_buffer_add_string(
        out, ETW_EXPORT_OPENING
        "<instrumentationManifest xmlns=\"http://schemas.microsoft.com/win/2004/08/events\"\n"
        "    xmlns:win=\"http://manifests.microsoft.com/win/2004/08/windows/events\"\n"
        "    xmlns:trace=\"http://schemas.microsoft.com/win/2004/08/events/trace\"\n"
        "    xmlns:xs=\"http://www.w3.org/2001/XMLSchema\" xmlns:x=\"" ETW_XML_NAMESPACE "\">\n"
        "  <instrumentation>\n"
        "    <events>\n"
        "      <provider");
    etw_export_attribute(out, "name",
                         provider->name ? provider->name : etw_guid_format(&provider->guid, guid));
    etw_export_attribute(out, "x:unnamed", provider->name ? NULL : "true");
    write_guid(out, "guid", &provider->guid);
    etw_export_attribute(out, "symbol", provider->symbol);
    etw_buffer_add_string(out, ">\n");
}

static void write_document(etw_exporter *exporter, const etw_model_provider *provider,
                           etw_buffer *out)
{
    write_opening(out, provider);
    for (size_t kind = 0; kind < ETW_COUNT_OF(SECTIONS); kind++) {
        const etw_buffer *xml = &exporter->sections[kind].xml;
        if (!xml->size)
            continue;
        etw_buffer_printf(out, "        <%s>\n", SECTIONS[kind].list);
        etw_buffer_add(out, xml->bytes, xml->size);
        etw_buffer_printf(out, "        </%s>\n", SECTIONS[kind].list);
    }
    etw_buffer_add_string(out, "      </provider>\n    </events>\n  </instrumentation>\n");
    const etw_buffer *strings = &exporter->sections[ETW_SECTION_STRINGS].xml;
    if (strings->size) {
        etw_buffer_add_string(
            out, "  <localization>\n    <resources culture=\"en-US\">\n      <stringTable>\n");
        etw_buffer_add(out, strings->bytes, strings->size);
        etw_buffer_add_string(out, "      </stringTable>\n    </resources>\n  </localization>\n");
    }
    etw_buffer_add_string(out, "</instrumentationManifest>\n");
}

/* Returns false if any allocation has failed. */
static bool finish(etw_exporter *exporter)
{
    bool failed = exporter->failed || exporter->key.failed || exporter->arena.failed;
    for (size_t kind = 0; kind < ETW_SECTION_COUNT; kind++) {
        etw_section *section = &exporter->sections[kind];
        failed |= section->xml.failed;
        etw_buffer_free(&section->xml);
        etw_dict_free(&section->ids);
        etw_dict_free(&section->taken);
    }
    etw_dict_free(&exporter->maps_seen);
    etw_buffer_free(&exporter->key);
    etw_arena_free(&exporter->arena);
    return !failed;
}

bool etw_export_provider(const etw_model_provider *provider, etw_buffer *out)
{
    etw_exporter exporter = {0};
    for (const etw_model_keyword *keyword = provider->keywords; keyword; keyword = keyword->next)
        declare_keyword(&exporter, keyword->name, keyword->mask);
    for (const etw_model_map *map = provider->maps; map; map = map->next)
        etw_export_map(&exporter, &map->map, true);
    for (const etw_model_event *event = provider->events; event; event = event->next)
        write_event(&exporter, provider, event);
    write_document(&exporter, provider, out);
    return finish(&exporter) && !out->failed;
}
