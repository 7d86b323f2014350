/* Greedy compressors for the formats of MS-XCA. They aim at using every form of match, not at a
 * good ratio. */
#include <string.h>

#include "etl_writer.h"

typedef struct {
    etw_blob plain;
    uint32_t recent[4096]; /* by hash of three bytes, the latest position plus 1 */
} matcher;

typedef struct {
    size_t length, distance; /* a length of 0 is a literal */
} match;

static match find_match(matcher *state, size_t at, size_t max_distance, size_t max_length)
{
    const uint8_t *p = state->plain.bytes;
    if (max_length > state->plain.size - at)
        max_length = state->plain.size - at;
    if (max_length < 3)
        return (match){0, 0};
    uint32_t three = etw_load_u16(p + at) | (uint32_t)p[at + 2] << 16;
    uint32_t *slot = &state->recent[three * 2654435761u >> 20];
    match found = {0, at + 1 - *slot};
    if (*slot && found.distance <= max_distance)
        while (found.length < max_length && p[at + found.length] == p[*slot - 1 + found.length])
            found.length++;
    *slot = (uint32_t)at + 1;
    return found.length < 3 ? (match){0, 0} : found;
}

/* Returns the offset of what it added. */
static size_t add_integer(etw_buffer *out, uint64_t value, size_t size)
{
    uint8_t bytes[8];
    etl_store(bytes, value, size);
    etw_buffer_add(out, bytes, size);
    etl_require(!out->failed, "out of memory");
    return out->size - size;
}

static void patch(etw_buffer *out, size_t at, uint64_t value, size_t size)
{
    etl_store((uint8_t *)out->bytes + at, value, size);
}

static size_t at_most(size_t value, size_t limit)
{
    return value < limit ? value : limit;
}

/* The rest of a length - 3, after earlier steps have counted `counted` of it. */
static void add_long_length(etw_buffer *out, size_t excess, size_t counted)
{
    add_integer(out, at_most(excess - counted, 255), 1);
    if (excess - counted < 255)
        return;
    add_integer(out, excess > UINT16_MAX ? 0 : excess, 2);
    if (excess > UINT16_MAX)
        add_integer(out, excess, 4);
}

static void add_xpress_match(etw_buffer *out, match found, size_t *half_used_byte)
{
    size_t excess = found.length - 3;
    add_integer(out, (found.distance - 1) << 3 | at_most(excess, 7), 2);
    if (excess < 7)
        return;
    size_t nibble = at_most(excess - 7, 15);
    if (*half_used_byte) {
        patch(out, *half_used_byte, (uint8_t)out->bytes[*half_used_byte] | nibble << 4, 1);
        *half_used_byte = 0;
    } else {
        *half_used_byte = add_integer(out, nibble, 1);
    }
    if (nibble == 15)
        add_long_length(out, excess, 22);
}

static void compress_xpress(matcher *state, etw_buffer *out)
{
    size_t half_used_byte = 0;
    for (size_t at = 0; at < state->plain.size;) {
        size_t flags_at = add_integer(out, 0, 4);
        uint32_t flags = UINT32_MAX;
        for (uint32_t bit = 1u << 31; bit && at < state->plain.size; bit >>= 1) {
            match found = find_match(state, at, 8192, SIZE_MAX);
            if (found.length) {
                add_xpress_match(out, found, &half_used_byte);
                at += found.length;
            } else {
                add_integer(out, state->plain.bytes[at++], 1);
                flags &= ~bit;
            }
        }
        patch(out, flags_at, flags, 4);
    }
}

void etl_compress(etl_compression compression, etw_blob plain, etw_buffer *out)
{
    matcher state = {.plain = plain};
    etl_require(compression == ETL_XPRESS, "no such compression");
    compress_xpress(&state, out);
}
