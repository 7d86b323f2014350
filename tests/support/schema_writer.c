#include "tests/support/schema_writer.h"

#include <string.h>

#include "etl/reader.h"

enum { INFO_SIZE = 112, PROPERTY_SIZE = 24, MAP_HEADER_SIZE = 16 };

static void put_zeros(etl_payload *payload, size_t size)
{
    for (size_t i = 0; i < size; i++)
        etl_put_u8(payload, 0);
}

/* Appends the text, and stores its offset from `base` at `place`. */
static void link_text(etl_payload *payload, size_t base, size_t place, const char *text)
{
    if (!text)
        return;
    etl_store(payload->bytes + base + place, payload->size - base, 4);
    etl_put_utf16z(payload, text);
}

static void put_property(etl_payload *payload, size_t at, const etl_property *property)
{
    bool has_count = property->count || property->flags & (ETL_COUNT_IS_INDEX | ETL_COUNT_IS_FIXED);
    etl_store(payload->bytes + at, property->flags, 4);
    link_text(payload, 0, at + 4, property->name);
    etl_store(payload->bytes + at + 8, property->in, 2);
    etl_store(payload->bytes + at + 10, property->out, 2);
    link_text(payload, 0, at + 12, property->map);
    etl_store(payload->bytes + at + 16, has_count ? property->count : 1, 2);
    etl_store(payload->bytes + at + 18, property->length, 2);
}

void etl_put_event_info(etl_payload *payload, const etl_event_info *info)
{
    size_t count = 0;
    while (info->properties && info->properties[count].name)
        count++;
    etl_put_guid(payload, info->guid);
    etl_put_guid(payload, info->guid);
    put_zeros(payload, INFO_SIZE - payload->size + count * PROPERTY_SIZE);
    etl_store(payload->bytes + 32, info->id, 2);
    payload->bytes[34] = info->version;
    payload->bytes[37] = info->opcode;
    payload->bytes[48] = info->is_classic;
    link_text(payload, 0, 52, info->provider);
    link_text(payload, 0, 68, info->task);
    link_text(payload, 0, 72, info->opcode_name);
    link_text(payload, 0, 76, info->message);
    etl_store(payload->bytes + 100, count, 4);
    etl_store(payload->bytes + 104, info->top_level ? info->top_level : count, 4);
    for (size_t i = 0; i < count; i++)
        put_property(payload, INFO_SIZE + i * PROPERTY_SIZE, &info->properties[i]);
}

void etl_put_map_info(etl_payload *payload, const char *name, bool is_bits,
                      const char *const *labels)
{
    size_t base = payload->size, count = 0;
    while (labels[count])
        count++;
    put_zeros(payload, MAP_HEADER_SIZE + 8 * count);
    link_text(payload, base, 0, name);
    etl_store(payload->bytes + base + 4, is_bits ? 2 : 1, 4);
    etl_store(payload->bytes + base + 8, count, 4);
    for (size_t i = 0; i < count; i++) {
        link_text(payload, base, MAP_HEADER_SIZE + 8 * i, labels[i]);
        etl_store(payload->bytes + base + MAP_HEADER_SIZE + 8 * i + 4, is_bits ? 1u << i : i, 4);
    }
}

static void add_merged(etl_writer *writer, int64_t raw_time, uint8_t opcode, etw_blob payload)
{
    etl_add(writer, &(etl_event){.header = ETL_FULL,
                                 .guid = ETW_MERGED_SCHEMA_GUID,
                                 .opcode = opcode,
                                 .raw_time = raw_time,
                                 .payload = payload});
}

void etl_add_event_info(etl_writer *writer, int64_t raw_time, const etl_event_info *info)
{
    etl_payload payload = {0};
    etl_put_event_info(&payload, info);
    add_merged(writer, raw_time, 32, etl_blob(&payload));
}

void etl_add_map_info(etl_writer *writer, int64_t raw_time, etw_guid provider, const char *name,
                      bool is_bits, const char *const *labels)
{
    etl_payload payload = {0};
    etl_put_guid(&payload, provider);
    etl_put_map_info(&payload, name, is_bits, labels);
    add_merged(writer, raw_time, 33, etl_blob(&payload));
}

void etl_add_manifest_chunk(etl_writer *writer, etl_event sender, const char *xml, uint16_t number,
                            uint16_t total)
{
    size_t size = strlen(xml), start = size * number / total, end = size * (number + 1u) / total;
    etl_payload payload = {0};
    etl_put_bytes(&payload, "\x01\x01\x00\x5b", 4);
    etl_put_u16(&payload, total);
    etl_put_u16(&payload, number);
    etl_put_bytes(&payload, xml + start, end - start);
    sender.id = sender.task = ETW_MANIFEST_CHUNK_ID;
    sender.opcode = 254;
    sender.payload = etl_blob(&payload);
    etl_add(writer, &sender);
}

void etl_put_sized(etl_payload *payload, const void *body, size_t size)
{
    etl_put_u16(payload, (uint16_t)(size + 2));
    etl_put_bytes(payload, body, size);
}
