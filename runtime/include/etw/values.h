/* The values in a decoded event. Everything here is inline: there is nothing to link.
 *
 * Text, blobs, SIDs and arrays are views into the payload. They own nothing, may be unaligned,
 * and are valid as long as the payload is. */
#ifndef ETW_VALUES_H
#define ETW_VALUES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ETW_VERSION "0.1.0"
#define ETW_ABI 1 /* raised whenever older generated code would break */

#if defined(__GNUC__) && !defined(_WIN32)
#define ETW_API __attribute__((visibility("default")))
#else
#define ETW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    ETW_OK,
    ETW_TRUNCATED, /* the payload, or the room for one, ends inside a field */
    ETW_INVALID,   /* a value, a schema or an argument breaks a rule */
    ETW_LIMIT,     /* past one of the limits in docs/safety.md */
    ETW_NO_MEMORY,
    ETW_IO,      /* a file or the system failed */
    ETW_DAMAGED, /* part of an input was skipped; all the rest was delivered */
    ETW_NOT_FOUND,
    ETW_EXISTS,
    ETW_DENIED,
    ETW_UNSUPPORTED /* not on this system */
} etw_status;

/* Where decoding stopped. On success `offset` is the number of bytes used and `field` is NULL.
 * `field` lives as long as the event's descriptor; never free it. */
typedef struct {
    const char *field;
    size_t offset;
} etw_stop;

typedef struct {
    uint32_t data1;
    uint16_t data2, data3;
    uint8_t data4[8];
} etw_guid;

typedef struct {
    uint16_t year, month, weekday, day, hour, minute, second, millisecond;
} etw_systemtime;

/* UTF-16LE text, possibly ill-formed. `units` leaves out the terminator. */
typedef struct {
    const uint8_t *bytes;
    size_t units;
} etw_utf16;

/* 8-bit text in the writer's code page. `size` leaves out the terminator. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} etw_text;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} etw_blob;

/* A security identifier in its binary form. `size` is 0 when the event has none. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} etw_sid;

/* `count` elements in `size` bytes, already checked. Read them with the event's accessors. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    uint32_t count;
    uint32_t length; /* the length that the elements take from an earlier field, if any */
    uint32_t pointer_size;
} etw_array;

static inline uint8_t etw_load_u8(const uint8_t *p)
{
    return p[0];
}

static inline uint16_t etw_load_u16(const uint8_t *p)
{
    return (uint16_t)(p[0] | p[1] << 8);
}

static inline uint32_t etw_load_u32(const uint8_t *p)
{
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    /* Compilers merge the portable form into one load too late for their inliners. */
    uint32_t value;
    __builtin_memcpy(&value, p, sizeof value);
    return value;
#else
    return (uint32_t)p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
#endif
}

static inline uint64_t etw_load_u64(const uint8_t *p)
{
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    uint64_t value;
    __builtin_memcpy(&value, p, sizeof value);
    return value;
#else
    return etw_load_u32(p) | (uint64_t)etw_load_u32(p + 4) << 32;
#endif
}

static inline int8_t etw_load_i8(const uint8_t *p)
{
    return (int8_t)p[0];
}

static inline int16_t etw_load_i16(const uint8_t *p)
{
    return (int16_t)etw_load_u16(p);
}

static inline int32_t etw_load_i32(const uint8_t *p)
{
    return (int32_t)etw_load_u32(p);
}

static inline int64_t etw_load_i64(const uint8_t *p)
{
    return (int64_t)etw_load_u64(p);
}

static inline uint16_t etw_load_u16be(const uint8_t *p)
{
    return (uint16_t)(p[0] << 8 | p[1]);
}

static inline uint32_t etw_load_u32be(const uint8_t *p)
{
    return (uint32_t)etw_load_u16be(p) << 16 | etw_load_u16be(p + 2);
}

static inline uint64_t etw_load_pointer(const uint8_t *p, unsigned pointer_size)
{
    return pointer_size == 8 ? etw_load_u64(p) : etw_load_u32(p);
}

/* memcpy for headers that may not include string.h. */
static inline void etw_copy_bytes(void *to, const void *from, size_t size)
{
#ifdef __GNUC__
    __builtin_memcpy(to, from, size);
#else
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
#endif
}

static inline float etw_load_f32(const uint8_t *p)
{
    uint32_t bits = etw_load_u32(p);
    float value;
    etw_copy_bytes(&value, &bits, sizeof value);
    return value;
}

static inline double etw_load_f64(const uint8_t *p)
{
    uint64_t bits = etw_load_u64(p);
    double value;
    etw_copy_bytes(&value, &bits, sizeof value);
    return value;
}

static inline etw_guid etw_load_guid(const uint8_t *p)
{
    etw_guid guid;
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    __builtin_memcpy(&guid, p, sizeof guid);
#else
    guid.data1 = etw_load_u32(p);
    guid.data2 = etw_load_u16(p + 4);
    guid.data3 = etw_load_u16(p + 6);
    etw_copy_bytes(guid.data4, p + 8, sizeof guid.data4);
#endif
    return guid;
}

static inline etw_systemtime etw_load_systemtime(const uint8_t *p)
{
    etw_systemtime time = {etw_load_u16(p),      etw_load_u16(p + 2), etw_load_u16(p + 4),
                           etw_load_u16(p + 6),  etw_load_u16(p + 8), etw_load_u16(p + 10),
                           etw_load_u16(p + 12), etw_load_u16(p + 14)};
    return time;
}

static inline bool etw_guid_equal(const etw_guid *a, const etw_guid *b)
{
    return a->data1 == b->data1 && a->data2 == b->data2 && a->data3 == b->data3 &&
           etw_load_u64(a->data4) == etw_load_u64(b->data4);
}

/* The code point at unit `*at`, which is moved past it. A lone surrogate gives U+FFFD. */
static inline uint32_t etw_utf16_next(etw_utf16 text, size_t *at)
{
    uint32_t unit = etw_load_u16(text.bytes + 2 * (*at)++);
    if ((unit & 0xF800) != 0xD800)
        return unit;
    uint32_t low = *at < text.units ? etw_load_u16(text.bytes + 2 * *at) : 0u;
    if (unit >= 0xDC00 || (low & 0xFC00) != 0xDC00)
        return 0xFFFD;
    ++*at;
    return 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
}

/* Writes a code point as UTF-8, and returns the number of bytes: at most 4. */
static inline size_t etw_utf8_encode(uint32_t point, char *dst)
{
    if (point < 0x80) {
        dst[0] = (char)point;
        return 1;
    }
    size_t size = point < 0x800 ? 2u : point < 0x10000 ? 3u : 4u;
    for (size_t i = size - 1; i > 0; i--, point >>= 6)
        dst[i] = (char)(0x80 | (point & 0x3F));
    dst[0] = (char)((0xF00u >> size | point) & 0xFF);
    return size;
}

/* Converts like snprintf: writes at most `cap` bytes, NUL included, and returns the full length.
 * It never cuts a character in two. A lone surrogate becomes U+FFFD. */
static inline size_t etw_utf16_to_utf8(etw_utf16 text, char *dst, size_t cap)
{
    size_t length = 0, written = 0;
    for (size_t at = 0; at < text.units;) {
        char bytes[4];
        size_t size = etw_utf8_encode(etw_utf16_next(text, &at), bytes);
        length += size;
        for (size_t i = 0; length < cap && i < size; i++)
            dst[written++] = bytes[i];
    }
    if (cap)
        dst[written] = '\0';
    return length;
}

#ifdef __cplusplus
}
#endif
#endif
