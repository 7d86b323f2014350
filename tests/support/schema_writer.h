/* Writes the schemas that travel inside traces, for tests and fuzz seeds. */
#ifndef TESTS_SUPPORT_SCHEMA_WRITER_H
#define TESTS_SUPPORT_SCHEMA_WRITER_H

#include "tests/support/etl_writer.h"

enum {
    ETL_STRUCT = 0x1, /* then `in` is the first member, and `out` the number of members */
    ETL_LENGTH_IS_INDEX = 0x2,
    ETL_COUNT_IS_INDEX = 0x4,
    ETL_COUNT_IS_FIXED = 0x20
};

/* An EVENT_PROPERTY_INFO. A list of them ends with one that has no name. */
typedef struct {
    const char *name;
    uint16_t in, out;
    uint32_t flags;
    uint16_t count, length;
    const char *map;
} etl_property;

typedef struct {
    etw_guid guid;
    uint16_t id;
    uint8_t version, opcode;
    bool is_classic;
    const char *provider, *task, *opcode_name, *message;
    const etl_property *properties;
    uint32_t top_level; /* 0 means all */
} etl_event_info;

/* A TRACE_EVENT_INFO. The payload must be empty. */
void etl_put_event_info(etl_payload *payload, const etl_event_info *info);

/* An EVENT_MAP_INFO in which label i has the value i or, for a bit map, bit i. NULL ends `labels`.
 */
void etl_put_map_info(etl_payload *payload, const char *name, bool is_bits,
                      const char *const *labels);

/* The records that merging adds for these. */
void etl_add_event_info(etl_writer *writer, int64_t raw_time, const etl_event_info *info);
void etl_add_map_info(etl_writer *writer, int64_t raw_time, etw_guid provider, const char *name,
                      bool is_bits, const char *const *labels);

/* Chunk `number` of `total` of an EventSource manifest. `sender` gives the provider, time and ids.
 */
void etl_add_manifest_chunk(etl_writer *writer, etl_event sender, const char *xml, uint16_t number,
                            uint16_t total);

/* TraceLogging metadata or provider traits: a u16 size, then `body`. The payload must be empty. */
void etl_put_sized(etl_payload *payload, const void *body, size_t size);

#endif
