/* Templates, and the maps that their fields use. */
#include "load/export/exporter.h"
#include "load/loader.h"
#include "load/vocabulary.h"
#include "schema/types.h"

typedef struct {
    etw_exporter *exporter;
    etw_buffer *xml;
    etw_dict numbers; /* by a field's address: its place in the template, members included */
    etw_dict bearers; /* by name: the only field that has it, or else this table itself */
} template_writer;

static void describe_map(etw_buffer *key, const etw_map *map)
{
    key->size = 0;
    etw_buffer_printf(key, "%d%s%c", map->is_bits, map->name ? map->name : "", 0);
    for (const etw_map_entry *entry = map->entries; entry < map->entries + map->count; entry++) {
        etw_buffer_add(key, &entry->value, sizeof entry->value);
        etw_buffer_add(key, entry->label, strlen(entry->label) + 1);
    }
}

static const char *write_map(etw_exporter *exporter, const etw_map *map, bool is_listed)
{
    etw_buffer *xml = &exporter->sections[ETW_SECTION_MAPS].xml;
    const char *element = map->is_bits ? "bitMap" : "valueMap";
    const char *id =
        etw_export_declare(exporter, ETW_SECTION_MAPS, element, map->name ? map->name : "");
    etw_buffer_add_string(xml, is_listed ? ">\n" : " x:unlisted=\"true\">\n");
    for (uint32_t i = 0; i < map->count; i++) {
        etw_buffer_printf(xml, "            <map value=\"0x%llx\"",
                          (unsigned long long)map->entries[i].value);
        etw_export_message(exporter, xml, map->entries[i].label);
        etw_buffer_add_string(xml, "/>\n");
    }
    etw_buffer_printf(xml, "          </%s>\n", element);
    return id;
}

/* Fields that came from different files can use equal maps at different addresses. */
const char *etw_export_map(etw_exporter *exporter, const etw_map *map, bool is_listed)
{
    etw_dict *ids = &exporter->sections[ETW_SECTION_MAPS].ids;
    etw_buffer *key = &exporter->key;
    const char *id = etw_dict_get(&exporter->maps_seen, &map, sizeof map);
    if (id)
        return id;
    describe_map(key, map);
    if (key->failed)
        return "";
    if (!(id = etw_dict_get(ids, key->bytes, key->size)))
        id = write_map(exporter, map, is_listed);
    exporter->failed |= !etw_dict_set(ids, key->bytes, key->size, id) ||
                        !etw_dict_set(&exporter->maps_seen, &map, sizeof map, id);
    return id;
}

static unsigned in_type_of(const etw_model_field *field)
{
    static const uint16_t usual[] = {
        [ETW_WIRE_I8] = ETW_IN_INT8,
        [ETW_WIRE_U8] = ETW_IN_UINT8,
        [ETW_WIRE_I16] = ETW_IN_INT16,
        [ETW_WIRE_U16] = ETW_IN_UINT16,
        [ETW_WIRE_I32] = ETW_IN_INT32,
        [ETW_WIRE_U32] = ETW_IN_UINT32,
        [ETW_WIRE_I64] = ETW_IN_INT64,
        [ETW_WIRE_U64] = ETW_IN_UINT64,
        [ETW_WIRE_U16BE] = ETW_IN_UINT16,
        [ETW_WIRE_U32BE] = ETW_IN_UINT32,
        [ETW_WIRE_POINTER] = ETW_IN_POINTER,
        [ETW_WIRE_F32] = ETW_IN_FLOAT,
        [ETW_WIRE_F64] = ETW_IN_DOUBLE,
        [ETW_WIRE_GUID] = ETW_IN_GUID,
        [ETW_WIRE_SYSTEMTIME] = ETW_IN_SYSTEMTIME,
        [ETW_WIRE_UTF16] = ETW_IN_UNICODE_STRING,
        [ETW_WIRE_TEXT] = ETW_IN_ANSI_STRING,
        [ETW_WIRE_BINARY] = ETW_IN_BINARY,
        [ETW_WIRE_SID] = ETW_IN_SID,
        [ETW_WIRE_WBEM_SID] = ETW_IN_WBEM_SID,
    };
    etw_wire wire = field->wire;
    if (etw_wire_has_length(wire) && field->length.rule == ETW_RULE_PREFIX16_BYTES)
        return wire == ETW_WIRE_UTF16  ? ETW_IN_COUNTED_UNICODE_STRING
               : wire == ETW_WIRE_TEXT ? ETW_IN_COUNTED_ANSI_STRING
                                       : ETW_IN_COUNTED_BINARY;
    if (field->format == ETW_FORMAT_HEX && (wire == ETW_WIRE_U32 || wire == ETW_WIRE_U64))
        return wire == ETW_WIRE_U32 ? ETW_IN_HEX_INT32 : ETW_IN_HEX_INT64;
    if (field->format == ETW_FORMAT_BOOLEAN && wire == ETW_WIRE_U32)
        return ETW_IN_BOOLEAN;
    return field->format == ETW_FORMAT_FILETIME && wire == ETW_WIRE_U64 ? ETW_IN_FILETIME
                                                                        : usual[wire];
}

static unsigned out_type_of(const etw_model_field *field)
{
    static const uint8_t usual[] = {
        [ETW_FORMAT_BOOLEAN] = ETW_OUT_BOOLEAN,
        [ETW_FORMAT_CHAR] = ETW_OUT_STRING,
        [ETW_FORMAT_FILETIME] = ETW_OUT_DATE_TIME,
        [ETW_FORMAT_PID] = ETW_OUT_PID,
        [ETW_FORMAT_TID] = ETW_OUT_TID,
        [ETW_FORMAT_PORT] = ETW_OUT_PORT,
        [ETW_FORMAT_IPV4] = ETW_OUT_IPV4,
        [ETW_FORMAT_IPV6] = ETW_OUT_IPV6,
        [ETW_FORMAT_SOCKADDR] = ETW_OUT_SOCKET_ADDRESS,
    };
    if (field->format == ETW_FORMAT_PLAIN && field->wire == ETW_WIRE_POINTER)
        return ETW_OUT_UNSIGNED_LONG;
    if (field->format != ETW_FORMAT_HEX)
        return usual[field->format];
    uint32_t size = etw_wire_size(field->wire, 8);
    return size == 1   ? ETW_OUT_HEX_INT8
           : size == 2 ? ETW_OUT_HEX_INT16
           : size == 4 ? ETW_OUT_HEX_INT32
                       : ETW_OUT_HEX_INT64;
}

static bool gives_type(const etw_model_field *field, unsigned in_type, unsigned out_type)
{
    etw_model_field probe = *field;
    etw_field_set_type(&probe, in_type, out_type);
    return probe.wire == field->wire && probe.format == field->format;
}

static void write_type(template_writer *writer, const etw_model_field *field)
{
    unsigned in_type = in_type_of(field), out_type = out_type_of(field);
    etw_export_attribute(writer->xml, "inType", etw_term_for(etw_in_type_terms, in_type)->name);
    if (gives_type(field, in_type, ETW_OUT_DEFAULT))
        return;
    const etw_term *format = etw_term_for(etw_format_terms, field->format);
    if (gives_type(field, in_type, out_type))
        etw_export_attribute(writer->xml, "outType",
                             etw_term_for(etw_out_type_terms, out_type)->name);
    else if (format)
        etw_export_attribute(writer->xml, "x:format", format->name);
}

static void write_reference(template_writer *writer, const char *what,
                            const etw_model_field *source)
{
    uint64_t number;
    if (etw_words_get(&writer->bearers, source->name) == source &&
        etw_export_is_plain(source->name) && !etw_parse_number(source->name, &number))
        etw_export_attribute(writer->xml, what, source->name);
    else
        etw_buffer_printf(
            writer->xml, " x:%s=\"#%u\"", what,
            (unsigned)(uintptr_t)etw_dict_get(&writer->numbers, &source, sizeof source));
}

static void write_extent(template_writer *writer, const char *what, const etw_model_extent *extent)
{
    const etw_term *rule = etw_term_for(etw_rule_terms, extent->rule);
    if (extent->rule == ETW_RULE_FIELD)
        write_reference(writer, what, extent->source);
    else if (extent->rule == ETW_RULE_FIXED)
        etw_buffer_printf(writer->xml, " %s%s=\"%u\"", extent->value ? "" : "x:", what,
                          (unsigned)extent->value);
    else if (rule)
        etw_buffer_printf(writer->xml, " x:%s=\"%s\"", what, rule->name);
}

static void write_fields(template_writer *writer, const etw_template *owner, int indent)
{
    etw_buffer *xml = writer->xml;
    for (const etw_model_field *field = owner->fields; field; field = field->next) {
        bool is_struct = field->wire == ETW_WIRE_STRUCT;
        etw_buffer_printf(xml, "%*s<%s", indent, "", is_struct ? "struct" : "data");
        etw_export_attribute(xml, "name", field->name);
        if (!is_struct)
            write_type(writer, field);
        if (field->map && etw_wire_is_integer(field->wire))
            etw_export_attribute(xml, "map", etw_export_map(writer->exporter, field->map, false));
        if (etw_wire_has_length(field->wire) && field->length.rule != ETW_RULE_PREFIX16_BYTES)
            write_extent(writer, "length", &field->length);
        write_extent(writer, "count", &field->count);
        etw_export_attribute(xml, "x:optional", field->optional ? "true" : NULL);
        etw_buffer_add_string(xml, is_struct ? ">\n" : "/>\n");
        if (is_struct) {
            write_fields(writer, field->members, indent + 2);
            etw_buffer_printf(xml, "%*s</struct>\n", indent, "");
        }
    }
}

static bool index_fields(template_writer *writer, const etw_template *owner)
{
    for (const etw_model_field *field = owner->fields; field; field = field->next) {
        const void *number = (const void *)(uintptr_t)(writer->numbers.count + 1);
        bool is_repeat = etw_words_get(&writer->bearers, field->name) != NULL;
        if (!etw_dict_set(&writer->numbers, &field, sizeof field, number) ||
            !etw_words_set(&writer->bearers, field->name,
                           is_repeat ? (const void *)&writer->bearers : field) ||
            (field->wire == ETW_WIRE_STRUCT && !index_fields(writer, field->members)))
            return false;
    }
    return true;
}

const char *etw_export_template(etw_exporter *exporter, const etw_template *fields)
{
    etw_section *section = &exporter->sections[ETW_SECTION_TEMPLATES];
    const char *id = etw_dict_get(&section->ids, &fields, sizeof fields);
    if (id)
        return id;
    id = etw_export_declare(exporter, ETW_SECTION_TEMPLATES, "template", fields->name);
    template_writer writer = {.exporter = exporter, .xml = &section->xml};
    exporter->failed |=
        !etw_dict_set(&section->ids, &fields, sizeof fields, id) || !index_fields(&writer, fields);
    etw_buffer_add_string(writer.xml, ">\n");
    write_fields(&writer, fields, 12);
    etw_buffer_add_string(writer.xml, "          </template>\n");
    etw_dict_free(&writer.numbers);
    etw_dict_free(&writer.bearers);
    return id;
}
