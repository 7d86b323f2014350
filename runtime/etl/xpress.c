/* Plain LZ77 "XPRESS": 32 flags, from the top bit down, say which items are literals and which are
 * matches. We keep the unused flags at the top of 64 bits, with a 1 after them to mark their end.
 */
#include <string.h>

#include "base/hints.h"
#include "etl/codec.h"

enum {
    LONGEST_TOKEN = 10,
    MOST_LITERALS = 32,
    SHORT_MATCH = 64,
    /* One round of the fast loop takes flags, literals and a match. */
    INPUT_MARGIN = 4 + MOST_LITERALS + LONGEST_TOKEN,
    OUTPUT_MARGIN = MOST_LITERALS + SHORT_MATCH
};

#define FLAGS_USED_UP (UINT64_C(1) << 63)

static inline uint64_t load_flags(const uint8_t *p)
{
    return (uint64_t)etw_load_u32(p) << 32 | 1u << 31;
}

static inline unsigned leading_zeros(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_clzll(bits);
#else
    unsigned count = 0;
    for (; !(bits >> 63); bits <<= 1)
        count++;
    return count;
#endif
}

typedef struct {
    size_t distance;
    size_t length; /* 0 if it is ill-formed */
} match;

typedef struct {
    size_t spare;   /* the high half of the last byte of nibbles, or 0 once it is used */
    size_t is_used; /* a mask */
} nibbles;

static inline nibbles nibbles_of(const etw_codec *codec)
{
    return (nibbles){codec->nibble & 15, codec->nibble ? 0 : SIZE_MAX};
}

static inline void keep_nibbles(etw_codec *codec, nibbles state)
{
    codec->nibble = state.is_used ? 0 : 16 | (uint32_t)state.spare;
}

static size_t take_longest_length(const uint8_t **in)
{
    uint32_t length = etw_load_u16(*in);
    *in += 2;
    if (length == 0) {
        length = etw_load_u32(*in);
        *in += 4;
    }
    return length < 22 || length > UINT32_MAX - 3 ? 0 : length + 3;
}

/* A length goes on in a nibble, and then in a byte, if the step before is at its maximum. That is
 * as good as random, so masks choose here and not branches. A nibble is the unused half of an
 * earlier byte, if there is one, or else the low half of a new byte. */
static inline match take_match(const uint8_t **in, nibbles *state)
{
    size_t token = etw_load_u16(*in), third = (*in)[2], length = token & 7;
    size_t has_nibble = 0 - (size_t)(length > 6), is_new = has_nibble & state->is_used;
    size_t nibble = ((third & state->is_used) | state->spare) & 15 & has_nibble;
    state->spare = (state->spare & ~has_nibble) | (third >> 4 & is_new);
    state->is_used ^= has_nibble;
    size_t has_byte = 0 - (size_t)(nibble > 14);
    const uint8_t *next = *in + (2 - is_new);
    size_t byte = *next & has_byte;
    *in = next + (0 - has_byte);
    match found = {(token >> 3) + 1, 3 + length + nibble + byte};
    if (!ETW_LIKELY(byte != 255))
        found.length = take_longest_length(in);
    return found;
}

/* Reads all of a block before it writes any, so it serves whenever the wanted part of the block
 * does not overlap its copy. */
static inline void copy_block(uint8_t *to, const uint8_t *from)
{
    typedef struct {
        uint8_t bytes[16];
    } vector;
    vector a, b, c, d;
    memcpy(&a, from, 16);
    memcpy(&b, from + 16, 16);
    memcpy(&c, from + 32, 16);
    memcpy(&d, from + 48, 16);
    memcpy(to, &a, 16);
    memcpy(to + 16, &b, 16);
    memcpy(to + 32, &c, 16);
    memcpy(to + 48, &d, 16);
}

/* May write up to a block past `end`. A match that overlaps its own output repeats a pattern, so
 * each copy can be twice the last. */
static inline void copy_long_match(uint8_t *out, const uint8_t *from, const uint8_t *end)
{
    for (; out - from < SHORT_MATCH && out < end; out += out - from)
        copy_block(out, from);
    for (; out < end; out += SHORT_MATCH, from += SHORT_MATCH)
        copy_block(out, from);
}

/* Runs while input and output are far from their ends, which spares most checks. A match that is
 * too long for it is left in the codec. */
static bool run_fast(etw_codec *codec, etw_feed *feed, etw_sink *sink)
{
    const uint8_t *in = feed->at, *last_in = feed->end - INPUT_MARGIN, *start = sink->start;
    uint8_t *out = sink->at, *last_out = sink->end - OUTPUT_MARGIN;
    uint64_t flags = codec->bits;
    nibbles state = nibbles_of(codec);
    bool valid = true;
    while (in <= last_in && out <= last_out) {
        unsigned literals = leading_zeros(flags);
        memcpy(out, in, 16);
        if (!ETW_LIKELY(literals <= 16))
            memcpy(out + 16, in + 16, 16);
        in += literals;
        out += literals;
        flags = flags << literals << 1;
        if (flags == 0) {
            flags = load_flags(in);
            in += 4;
            continue;
        }
        match found = take_match(&in, &state);
        bool is_inside = found.distance <= (size_t)(out - start);
        if (ETW_LIKELY(is_inside && found.length - 1 < SHORT_MATCH &&
                       found.length <= found.distance)) {
            copy_block(out, out - found.distance);
        } else if (is_inside && found.length - 1 < (size_t)(last_out + MOST_LITERALS - out)) {
            copy_long_match(out, out - found.distance, out + found.length);
        } else {
            valid = found.length != 0;
            codec->match_left = (uint32_t)found.length;
            codec->distance = (uint32_t)found.distance;
            break;
        }
        out += found.length;
    }
    feed->at = in;
    sink->at = out;
    codec->bits = flags;
    keep_nibbles(codec, state);
    return valid;
}

/* Takes one word of flags, one literal or one match, from a copy that is safe to overrun. */
static etw_status step_carefully(etw_codec *codec, etw_feed *feed, etw_sink *sink)
{
    uint8_t copy[LONGEST_TOKEN] = {0};
    size_t available = etw_feed_want(feed, sizeof copy);
    if (available == 0)
        return ETW_TRUNCATED;
    if (!(codec->bits >> 63)) {
        *sink->at++ = *feed->at++;
        codec->bits <<= 1;
        return ETW_OK;
    }
    memcpy(copy, feed->at, available < sizeof copy ? available : sizeof copy);
    const uint8_t *in = copy + 4;
    bool is_match = codec->bits != FLAGS_USED_UP;
    codec->bits = is_match ? codec->bits << 1 : load_flags(copy);
    if (is_match) {
        in = copy;
        nibbles state = nibbles_of(codec);
        match found = take_match(&in, &state);
        keep_nibbles(codec, state);
        codec->distance = (uint32_t)found.distance;
        codec->match_left = (uint32_t)found.length;
    }
    if ((size_t)(in - copy) > available)
        return ETW_TRUNCATED;
    feed->at += in - copy;
    return is_match && codec->match_left == 0 ? ETW_INVALID : ETW_OK;
}

etw_status etw_decompress_xpress(etw_codec *codec, etw_feed *feed, etw_sink *sink)
{
    etw_status status = ETW_OK;
    if (codec->bits == 0)
        codec->bits = FLAGS_USED_UP;
    while (status == ETW_OK && sink->at < sink->end) {
        if (codec->match_left)
            status = etw_copy_match(codec, sink) ? ETW_OK : ETW_INVALID;
        else if (sink->end - sink->at >= OUTPUT_MARGIN &&
                 etw_feed_want(feed, INPUT_MARGIN) >= INPUT_MARGIN)
            status = run_fast(codec, feed, sink) ? ETW_OK : ETW_INVALID;
        else
            status = step_carefully(codec, feed, sink);
    }
    return status;
}
