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

/* Adds a byte of flags and up to eight items, and returns where the next group starts. */
static size_t add_lznt1_group(matcher *state, size_t start, size_t at, size_t end, etw_buffer *out)
{
    size_t flags_at = add_integer(out, 0, 1);
    unsigned flags = 0;
    for (unsigned bit = 1; bit < 256 && at < end; bit <<= 1) {
        unsigned length_bits = 12;
        while (at - start > 1u << (16 - length_bits))
            length_bits--;
        match found = find_match(state, at, at - start, at_most(end - at, (1u << length_bits) + 2));
        if (found.length) {
            add_integer(out, (found.distance - 1) << length_bits | (found.length - 3), 2);
            at += found.length;
            flags |= bit;
        } else {
            add_integer(out, state->plain.bytes[at++], 1);
        }
    }
    patch(out, flags_at, flags, 1);
    return at;
}

static void compress_lznt1(matcher *state, etw_buffer *out)
{
    for (size_t start = 0; start < state->plain.size; start += 4096) {
        size_t end = at_most(start + 4096, state->plain.size), body = add_integer(out, 0, 2) + 2;
        for (size_t at = start; at < end;)
            at = add_lznt1_group(state, start, at, end, out);
        bool has_shrunk = out->size - body < end - start;
        if (!has_shrunk) {
            out->size = body;
            etw_buffer_add(out, state->plain.bytes + start, end - start);
        }
        patch(out, body - 2, (has_shrunk ? 0xB000u : 0x3000u) | (out->size - body - 1), 2);
    }
}

/* A reader fetches two words ahead, so their places are kept free while bytes are added. */
typedef struct {
    etw_buffer *out;
    size_t word_at, next_word_at;
    uint32_t word, count;
} bit_writer;

static void add_bits(bit_writer *writer, size_t value, unsigned count)
{
    while (count--) {
        if (writer->count == 16) {
            size_t later = add_integer(writer->out, 0, 2);
            *writer = (bit_writer){writer->out, writer->next_word_at, later, 0, 0};
        }
        writer->word |= (uint32_t)(value >> count & 1) << (15 - writer->count++);
        patch(writer->out, writer->word_at, writer->word, 2);
    }
}

/* The code is always the same: 8 bits for the lower half of the literals, 9 for the upper half, and
 * 10 for matches. */
static void add_symbol(bit_writer *writer, size_t symbol)
{
    if (symbol < 128)
        add_bits(writer, symbol, 8);
    else if (symbol < 256)
        add_bits(writer, 128 + symbol, 9);
    else
        add_bits(writer, 512 + symbol, 10);
}

static void add_huffman_match(bit_writer *writer, match found)
{
    unsigned magnitude = 0;
    while (found.distance >> magnitude > 1)
        magnitude++;
    add_symbol(writer, 256 + 16 * magnitude + at_most(found.length - 3, 15));
    if (found.length - 3 >= 15)
        add_long_length(writer->out, found.length - 3, 15);
    add_bits(writer, found.distance, magnitude);
}

static void compress_huffman(matcher *state, etw_buffer *out)
{
    for (size_t at = 0; at < state->plain.size;) {
        for (unsigned pair = 0; pair < 256; pair++)
            add_integer(out, pair < 64 ? 0x88 : pair < 128 ? 0x99 : 0xAA, 1);
        size_t words = add_integer(out, 0, 4);
        bit_writer writer = {out, words, words + 2, 0, 0};
        for (size_t end = at_most(at + 65536, state->plain.size); at < end;) {
            match found = find_match(state, at, 65535, end - at);
            if (found.length)
                add_huffman_match(&writer, found);
            else
                add_symbol(&writer, state->plain.bytes[at]);
            at += found.length ? found.length : 1;
        }
    }
}

void etl_compress(etl_compression compression, etw_blob plain, etw_buffer *out)
{
    matcher state = {.plain = plain};
    if (compression == ETL_LZNT1)
        compress_lznt1(&state, out);
    else if (compression == ETL_XPRESS)
        compress_xpress(&state, out);
    else
        compress_huffman(&state, out);
}
