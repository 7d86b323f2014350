/* What `etwgen generate --writers` builds on. Everything here is inline: there is nothing to link,
 * and nothing allocates.
 *
 * A writer fails with ETW_TRUNCATED if the payload outgrows its room or an event's 65,535 bytes,
 * and with ETW_INVALID if the struct says what a decoder would not read back: a count or a length
 * that differs from its data, a zero inside terminated text, a pointer too wide for the event. */
#ifndef ETW_WRITER_H
#define ETW_WRITER_H

#include "generated.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The members of Windows' EVENT_DESCRIPTOR, in its order. */
typedef struct {
    uint16_t id;
    uint8_t version, channel, level, opcode;
    uint16_t task;
    uint64_t keywords;
} etw_event_values;

/* What the schema says of every record of an event. */
typedef struct {
    etw_event_values values; /* a classic event has id 0 */
    etw_guid guid;
    uint8_t key;       /* etw_key */
    etw_blob metadata; /* under ETW_KEY_TRACELOGGING */
} etw_event_header;

/* The payload is valid until the function returns. Its status becomes the writer's. */
typedef etw_status etw_event_sink_fn(const etw_event_header *header, etw_blob payload,
                                     void *context);

/* Where EVENT_write sends an event. Payloads are built in `buffer`, which is the caller's, so use
 * a sink from one thread at a time. */
typedef struct {
    etw_event_sink_fn *write;
    void *context;
    void *buffer;
    size_t capacity;
    unsigned pointer_size; /* 4 or 8: for EventWrite, sizeof(void *) */
} etw_event_sink;

/* Collects the elements that the EVENT_MEMBER_add functions take, in a buffer of the caller's. */
typedef struct {
    etw_array array; /* set its `length` first, if the elements take theirs from a field */
    size_t capacity;
} etw_array_builder;

static inline etw_array_builder etw_build_array(void *buffer, size_t capacity,
                                                unsigned pointer_size)
{
    etw_array_builder builder = {{(const uint8_t *)buffer, 0, 0, 0, pointer_size}, capacity};
    return builder;
}

/* A view of zero-terminated text. */
static inline etw_text etw_text_of(const char *text)
{
    etw_text view = {(const uint8_t *)text, 0};
    while (text[view.size])
        view.size++;
    return view;
}

/* A view of zero-terminated 16-bit text in memory, like u"text" or a Windows L"text". It needs a
 * little-endian host. */
static inline etw_utf16 etw_utf16_of(const void *text)
{
    etw_utf16 view = {(const uint8_t *)text, 0};
    while (etw_load_u16(view.bytes + 2 * view.units))
        view.units++;
    return view;
}

/* Defined if evntprov.h came first. */
#if defined(_WIN32) && defined(EVENT_MIN_LEVEL)
/* A sink function for manifest events. Its context points to a REGHANDLE from EventRegister. */
static inline etw_status etw_event_write(const etw_event_header *header, etw_blob payload,
                                         void *context)
{
    EVENT_DESCRIPTOR descriptor;
    EVENT_DATA_DESCRIPTOR data;
    if (header->key != ETW_KEY_MANIFEST)
        return ETW_UNSUPPORTED;
    etw_copy_bytes(&descriptor, &header->values, sizeof descriptor);
    EventDataDescCreate(&data, payload.bytes, (ULONG)payload.size);
    return EventWrite(*(REGHANDLE *)context, &descriptor, 1, &data) == 0 ? ETW_OK : ETW_IO;
}
#endif

/* The rest is for generated code. Each `put` is the inverse of a `take` in generated.h. */

typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
    unsigned pointer_size;
    etw_status status; /* the first failure; after one, nothing more is put */
} etw_payload;

static inline etw_payload etw_payload_in(void *buffer, size_t capacity, unsigned pointer_size)
{
    etw_payload out = {(uint8_t *)buffer, 0, capacity < 65535 ? capacity : 65535, pointer_size,
                       pointer_size == 4 || pointer_size == 8 ? ETW_OK : ETW_INVALID};
    return out;
}

static inline etw_status etw_payload_end(const etw_payload *out, size_t *size)
{
    *size = out->status == ETW_OK ? out->size : 0;
    return out->status;
}

static inline etw_status etw_payload_send(const etw_payload *out, const etw_event_sink *sink,
                                          const etw_event_header *header)
{
    etw_blob payload = {out->bytes, out->size};
    return out->status == ETW_OK ? sink->write(header, payload, sink->context) : out->status;
}

static inline etw_payload etw_element_begin(const etw_array_builder *builder)
{
    etw_payload out = etw_payload_in((void *)(uintptr_t)builder->array.bytes, builder->capacity,
                                     builder->array.pointer_size);
    out.size = builder->array.size;
    return out;
}

/* After a failure the array is as it was. */
static inline etw_status etw_element_end(const etw_payload *out, etw_array_builder *builder)
{
    if (out->status == ETW_OK) {
        builder->array.size = out->size;
        builder->array.count++;
    }
    return out->status;
}

static inline void etw_require(etw_payload *out, bool holds)
{
    if (!holds && out->status == ETW_OK)
        out->status = ETW_INVALID;
}

/* Whether `size` more bytes may be put. */
static inline bool etw_has_room(etw_payload *out, uint64_t size)
{
    if (out->status == ETW_OK && size > out->capacity - out->size)
        out->status = ETW_TRUNCATED;
    return out->status == ETW_OK;
}

static inline void etw_put_bytes(etw_payload *out, const uint8_t *bytes, size_t size)
{
    if (!etw_has_room(out, size) || size == 0)
        return;
    etw_copy_bytes(out->bytes + out->size, bytes, size);
    out->size += size;
}

static inline void etw_put_zeros(etw_payload *out, uint64_t size)
{
    if (!etw_has_room(out, size))
        return;
    etw_clear(out->bytes, out->size, out->size + (size_t)size);
    out->size += (size_t)size;
}

/* The low `size` bytes of a number, lowest first. */
static inline void etw_put_integer(etw_payload *out, uint64_t value, unsigned size)
{
    if (!etw_has_room(out, size))
        return;
    uint8_t *bytes = out->bytes + out->size;
    out->size += size;
    for (unsigned i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static inline void etw_put_u16be(etw_payload *out, uint16_t value)
{
    etw_put_integer(out, (uint16_t)(value << 8 | value >> 8), 2);
}

static inline void etw_put_u32be(etw_payload *out, uint32_t value)
{
    etw_put_u16be(out, (uint16_t)(value >> 16));
    etw_put_u16be(out, (uint16_t)value);
}

static inline void etw_put_pointer(etw_payload *out, uint64_t value)
{
    etw_require(out, out->pointer_size == 8 || value <= UINT32_MAX);
    etw_put_integer(out, value, out->pointer_size);
}

static inline void etw_put_f32(etw_payload *out, float value)
{
    uint32_t bits;
    etw_copy_bytes(&bits, &value, sizeof bits);
    etw_put_integer(out, bits, 4);
}

static inline void etw_put_f64(etw_payload *out, double value)
{
    uint64_t bits;
    etw_copy_bytes(&bits, &value, sizeof bits);
    etw_put_integer(out, bits, 8);
}

static inline void etw_put_guid(etw_payload *out, etw_guid guid)
{
    etw_put_integer(out, guid.data1 | (uint64_t)guid.data2 << 32 | (uint64_t)guid.data3 << 48, 8);
    etw_put_bytes(out, guid.data4, sizeof guid.data4);
}

static inline void etw_put_systemtime(etw_payload *out, etw_systemtime time)
{
    const uint16_t parts[] = {time.year, time.month,  time.weekday, time.day,
                              time.hour, time.minute, time.second,  time.millisecond};
    for (size_t i = 0; i < 8; i++)
        etw_put_integer(out, parts[i], 2);
}

/* Text of `units` with no zero among them, then zeros up to `length` units. `unit` is 1 or 2. */
static inline void etw_put_padded(etw_payload *out, const uint8_t *bytes, size_t units,
                                  unsigned unit, uint64_t length)
{
    etw_require(out, units <= length);
    if (!etw_has_room(out, length) || !etw_has_room(out, length * unit))
        return;
    etw_require(out, etw_scan(bytes, 0, units * unit, unit) == units * unit);
    etw_put_bytes(out, bytes, units * unit);
    etw_put_zeros(out, (length - units) * unit);
}

static inline void etw_put_terminated(etw_payload *out, const uint8_t *bytes, size_t units,
                                      unsigned unit)
{
    etw_put_padded(out, bytes, units, unit, (uint64_t)units + 1);
}

static inline void etw_put_blob(etw_payload *out, etw_blob blob, uint64_t length)
{
    etw_require(out, blob.size == length);
    etw_put_bytes(out, blob.bytes, blob.size);
}

/* A value under ETW_RULE_REST or a prefix rule. */
static inline void etw_put_counted(etw_payload *out, const uint8_t *bytes, size_t units,
                                   unsigned unit, etw_rule rule)
{
    if (!etw_has_room(out, units))
        return;
    size_t size = units * unit;
    if (rule == ETW_RULE_PREFIX16_BE)
        etw_put_u16be(out, (uint16_t)size);
    else if (rule != ETW_RULE_REST)
        etw_put_integer(out, rule == ETW_RULE_PREFIX16 ? units : size,
                        rule == ETW_RULE_PREFIX32_BYTES ? 4u : 2u);
    etw_put_bytes(out, bytes, size);
}

static inline void etw_put_sid(etw_payload *out, etw_sid sid)
{
    etw_require(out, sid.size >= 8 && sid.size == 8 + 4 * (size_t)sid.bytes[1]);
    etw_put_bytes(out, sid.bytes, sid.size);
}

/* The first of the two pointers is not zero, since that would mean "no SID". */
static inline void etw_put_wbem_sid(etw_payload *out, etw_sid sid)
{
    if (sid.size == 0) {
        etw_put_zeros(out, 4);
        return;
    }
    etw_put_pointer(out, 1);
    etw_put_pointer(out, 0);
    etw_put_sid(out, sid);
}

/* The elements are in wire form already. */
static inline void etw_put_array(etw_payload *out, etw_array array, uint64_t count)
{
    etw_require(out, array.count == count);
    etw_put_bytes(out, array.bytes, array.size);
}

static inline void etw_put_count(etw_payload *out, etw_array array)
{
    etw_require(out, array.count <= UINT16_MAX);
    etw_put_integer(out, array.count, 2);
}

#ifdef __cplusplus
}
#endif
#endif
