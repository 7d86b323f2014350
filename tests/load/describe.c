#include "tests/load/describe.h"

#include "base/text.h"

static const char *or_dash(const char *text)
{
    return text ? text : "-";
}

static void describe_map(etw_buffer *out, const etw_map *map)
{
    etw_buffer_printf(out, "<%s%s", map->name, map->is_bits ? " bits" : "");
    for (uint32_t i = 0; i < map->count; i++)
        etw_buffer_printf(out, " %llu=%s", (unsigned long long)map->entries[i].value,
                          map->entries[i].label);
    etw_buffer_add_string(out, ">");
}

/* A reference shows the name that lowering made unique, so that it tells which field is meant. */
static void describe_extent(etw_buffer *out, const etw_layout *layout, etw_extent extent,
                            const char *brackets)
{
    static const char *const rules[] = {"",    "",         "",      "outer",   "rest",
                                        "p16", "p16bytes", "p16be", "p32bytes"};
    if (extent.rule == ETW_RULE_FIXED)
        etw_buffer_printf(out, "%c%u%c", brackets[0], (unsigned)extent.value, brackets[1]);
    else if (extent.rule != ETW_RULE_NONE)
        etw_buffer_printf(out, "%c%s%c", brackets[0],
                          extent.rule == ETW_RULE_FIELD ? layout->fields[extent.value].name
                                                        : rules[extent.rule],
                          brackets[1]);
}

void describe_fields(etw_buffer *out, const etw_template *fields, bool with_maps)
{
    static const char *const wires[] = {
        "i8",  "u8",  "i16",  "u16",     "i32",   "u32",  "i64",  "u64", "u16be",   "u32be", "ptr",
        "f32", "f64", "guid", "systime", "utf16", "text", "blob", "sid", "wbemsid", "{"};
    static const char *const formats[] = {"",     "/hex",  "/bool", "/char", "/time",    "/pid",
                                          "/tid", "/port", "/ipv4", "/ipv6", "/sockaddr"};
    const etw_field *lowered = fields ? fields->layout->fields : NULL;
    for (const etw_model_field *field = fields ? fields->fields : NULL; field;
         field = field->next, lowered++) {
        etw_buffer_printf(out, "%s:%s%s", field->name, wires[lowered->wire],
                          formats[lowered->format]);
        if (lowered->members) {
            describe_fields(out, field->members, with_maps);
            etw_buffer_add_string(out, "}");
        }
        describe_extent(out, fields->layout, lowered->length, "()");
        describe_extent(out, fields->layout, lowered->count, "[]");
        if (lowered->map && with_maps)
            describe_map(out, lowered->map);
        etw_buffer_printf(out, "%s%s", lowered->optional ? "?" : "", field->next ? " " : "");
    }
}

static void describe_event(etw_buffer *out, const etw_model_event *event)
{
    static const char *const keys[] = {"event", "classic", "tracelogging"};
    const etw_descriptor *key = &event->descriptor;
    char guid[ETW_GUID_TEXT_SIZE];
    etw_buffer_printf(out, "%s %s %u v%u %s", keys[key->key], etw_guid_format(&key->guid, guid),
                      key->id, key->version, key->name);
    etw_buffer_printf(out, " flags=%u symbol=%s task=%s/%u opcode=%s/%u", key->flags,
                      or_dash(event->symbol), or_dash(event->task_name), event->task,
                      or_dash(event->opcode_name), event->opcode);
    etw_buffer_printf(out, " level=%u channel=%u keywords=%llx message=%s metadata=", event->level,
                      event->channel, (unsigned long long)event->keywords, or_dash(key->message));
    for (size_t i = 0; i < key->metadata_size; i++)
        etw_buffer_printf(out, "%02x", key->metadata[i]);
    etw_buffer_printf(out, " template=%s ", event->fields ? or_dash(event->fields->name) : "none");
    describe_fields(out, event->fields, true);
    etw_buffer_add_string(out, "\n");
}

void describe_provider(etw_buffer *out, const etw_model_provider *provider)
{
    char guid[ETW_GUID_TEXT_SIZE];
    etw_buffer_printf(out, "provider %s %s symbol=%s\n", etw_guid_format(&provider->guid, guid),
                      or_dash(provider->name), or_dash(provider->symbol));
    for (const etw_model_keyword *keyword = provider->keywords; keyword; keyword = keyword->next)
        etw_buffer_printf(out, "keyword %s %llx\n", keyword->name,
                          (unsigned long long)keyword->mask);
    for (const etw_model_map *map = provider->maps; map; map = map->next) {
        etw_buffer_add_string(out, "map ");
        describe_map(out, &map->map);
        etw_buffer_add_string(out, "\n");
    }
    for (const etw_model_event *event = provider->events; event; event = event->next)
        describe_event(out, event);
}
