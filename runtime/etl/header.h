/* Record headers. The common kinds are inline, since they are the reader's innermost loop. */
#ifndef ETW_ETL_HEADER_H
#define ETW_ETL_HEADER_H

#include "etl/items.h"

/* The fourth byte of a record. After ETW_HEADER_MARKER, the third is one of the types below. */
enum { ETW_HEADER_MARKER = 0xC0, ETW_MESSAGE_MARKER = 0x90 };

enum {
    ETW_HEADER_SYSTEM32 = 1,
    ETW_HEADER_SYSTEM64 = 2,
    ETW_HEADER_COMPACT32 = 3,
    ETW_HEADER_COMPACT64 = 4,
    ETW_HEADER_FULL32 = 10,
    ETW_HEADER_INSTANCE32 = 11,
    ETW_HEADER_PERFINFO32 = 16,
    ETW_HEADER_PERFINFO64 = 17,
    ETW_HEADER_EVENT32 = 18,
    ETW_HEADER_EVENT64 = 19,
    ETW_HEADER_FULL64 = 20,
    ETW_HEADER_INSTANCE64 = 21,
    ETW_HEADER_TYPES
};

enum { ETW_FAMILY_NONE, ETW_FAMILY_KERNEL, ETW_FAMILY_EVENT, ETW_FAMILY_FULL, ETW_FAMILY_INSTANCE };

static const struct {
    uint8_t family, size, pointer_size, time_at;
} etw_header_shapes[ETW_HEADER_TYPES] = {
    [ETW_HEADER_SYSTEM32] = {ETW_FAMILY_KERNEL, 32, 4, 16},
    [ETW_HEADER_SYSTEM64] = {ETW_FAMILY_KERNEL, 32, 8, 16},
    [ETW_HEADER_COMPACT32] = {ETW_FAMILY_KERNEL, 24, 4, 16},
    [ETW_HEADER_COMPACT64] = {ETW_FAMILY_KERNEL, 24, 8, 16},
    [ETW_HEADER_PERFINFO32] = {ETW_FAMILY_KERNEL, 16, 4, 8},
    [ETW_HEADER_PERFINFO64] = {ETW_FAMILY_KERNEL, 16, 8, 8},
    [ETW_HEADER_EVENT32] = {ETW_FAMILY_EVENT, 80, 4, 16},
    [ETW_HEADER_EVENT64] = {ETW_FAMILY_EVENT, 80, 8, 16},
    [ETW_HEADER_FULL32] = {ETW_FAMILY_FULL, 48, 4, 16},
    [ETW_HEADER_FULL64] = {ETW_FAMILY_FULL, 48, 8, 16},
    [ETW_HEADER_INSTANCE32] = {ETW_FAMILY_INSTANCE, 48, 4, 16},
    [ETW_HEADER_INSTANCE64] = {ETW_FAMILY_INSTANCE, 48, 8, 16},
};

/* A record's size without its padding, and its raw time. */
typedef struct {
    size_t size;
    int64_t time;
} etw_frame;

etw_frame etw_frame_message(const uint8_t *p, size_t left, int64_t previous_time);

/* Frames the record at `p`. The size is 0 unless a whole record lies in the `left` bytes there.
 * A WPP message may have no time, and then takes the previous record's. */
static inline etw_frame etw_frame_record(const uint8_t *p, ptrdiff_t left, int64_t previous_time)
{
    etw_frame none = {0, previous_time};
    if (left < 8)
        return none;
    unsigned type = (unsigned)etw_load_u16(p + 2) - (ETW_HEADER_MARKER << 8);
    if (type >= ETW_HEADER_TYPES)
        return etw_frame_message(p, (size_t)left, previous_time);
    unsigned family = etw_header_shapes[type].family;
    size_t size = etw_load_u16(p + (family == ETW_FAMILY_KERNEL ? 4 : 0));
    if (family == ETW_FAMILY_NONE || size < etw_header_shapes[type].size || size > (size_t)left)
        return none;
    return (etw_frame){size, etw_load_i64(p + etw_header_shapes[type].time_at)};
}

static inline size_t etw_padded(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

enum { ETW_KERNEL_GROUPS = 0x1F };
extern const etw_guid etw_kernel_groups[ETW_KERNEL_GROUPS];

static inline etw_guid etw_kernel_guid(const uint8_t *p)
{
    /* The kernel files image loads under the process group. */
    enum { IMAGE_LOAD_HOOK = 0x030A, IMAGE_GROUP = 0x14 };
    return etw_kernel_groups[etw_load_u16(p + 6) == IMAGE_LOAD_HOOK ? IMAGE_GROUP : p[7]];
}

static inline void etw_parse_thread(const uint8_t *p, etw_record *record)
{
    record->tid = etw_load_u32(p);
    record->pid = etw_load_u32(p + 4);
}

static inline void etw_parse_cpu_times(const uint8_t *p, etw_record *record)
{
    record->kernel_time = etw_load_u32(p);
    record->user_time = etw_load_u32(p + 4);
}

static inline void etw_set_payload(const uint8_t *p, size_t start, size_t end, etw_record *record)
{
    record->payload = p + start;
    record->payload_size = (uint16_t)(end - start);
}

/* What the kinds with an ETW_HEADER_MARKER have in common. */
static inline void etw_parse_common(const uint8_t *p, size_t size, etw_record_type type,
                                    etw_record *record)
{
    unsigned header = p[2];
    etw_set_payload(p, etw_header_shapes[header].size, size, record);
    record->type = (uint8_t)type;
    record->pointer_size = etw_header_shapes[header].pointer_size;
    record->items = NULL;
    record->items_size = 0;
    record->items_form = ETW_ITEMS_CHAIN;
}

static inline void etw_parse_classic(uint8_t opcode, uint8_t version, uint8_t level,
                                     etw_record *record)
{
    record->id = record->task = 0;
    record->version = version;
    record->channel = 0;
    record->level = level;
    record->opcode = opcode;
    record->keywords = 0;
    record->activity = (etw_guid){0};
}

static inline void etw_parse_kernel(const uint8_t *p, size_t size, etw_guid guid,
                                    etw_record *record)
{
    static const uint8_t absent[32] = {[8] = 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
    const uint8_t *system = p[2] <= ETW_HEADER_SYSTEM64 ? p : absent;
    record->guid = guid;
    etw_parse_classic(p[6], p[0], 0, record);
    etw_parse_thread(system + 8, record);
    etw_parse_cpu_times(system + 24, record);
    etw_parse_common(p, size, ETW_RECORD_CLASSIC, record);
}

static inline void etw_parse_full(const uint8_t *p, size_t size, etw_record *record)
{
    record->guid = etw_load_guid(p + 24);
    etw_parse_classic(p[4], p[6], p[5], record);
    etw_parse_thread(p + 8, record);
    etw_parse_cpu_times(p + 40, record);
    etw_parse_common(p, size, ETW_RECORD_CLASSIC, record);
}

bool etw_parse_event_flags(unsigned flags, etw_record *record);

static inline bool etw_parse_event(const uint8_t *p, size_t size, etw_record *record)
{
    record->guid = etw_load_guid(p + 24);
    record->id = etw_load_u16(p + 40);
    record->version = p[42];
    record->channel = p[43];
    record->level = p[44];
    record->opcode = p[45];
    record->task = etw_load_u16(p + 46);
    record->keywords = etw_load_u64(p + 48);
    etw_parse_thread(p + 8, record);
    etw_parse_cpu_times(p + 56, record);
    record->activity = etw_load_guid(p + 64);
    etw_parse_common(p, size, ETW_RECORD_MANIFEST, record);
    unsigned flags = etw_load_u16(p + 4);
    return flags == 0 || etw_parse_event_flags(flags, record);
}

bool etw_parse_rare(const uint8_t *p, size_t size, etw_record *record);

/* Fills all of a framed record but its times, processor and input. Fails if its items do not fit
 * in it. */
static inline bool etw_parse_record(const uint8_t *p, size_t size, etw_record *record)
{
    unsigned type = p[2];
    unsigned family = p[3] == ETW_HEADER_MARKER ? etw_header_shapes[type].family : ETW_FAMILY_NONE;
    if (family == ETW_FAMILY_EVENT)
        return etw_parse_event(p, size, record);
    if (family == ETW_FAMILY_FULL)
        etw_parse_full(p, size, record);
    else if (family == ETW_FAMILY_KERNEL && p[1] == 0 && p[7] < ETW_KERNEL_GROUPS &&
             type != ETW_HEADER_COMPACT32 && type != ETW_HEADER_COMPACT64)
        etw_parse_kernel(p, size, etw_kernel_guid(p), record);
    else
        return etw_parse_rare(p, size, record);
    return true;
}

#endif
