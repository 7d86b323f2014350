/* Plain LZ77 "XPRESS": 32 flags, from the top bit down, say which items are literals and which are
 * matches. We keep the unused flags at the top of 64 bits, with a 1 after them to mark their end.
 */
#include <string.h>

#include "etl/codec.h"

enum {
    LONGEST_TOKEN = 10,
    STRIDE = 32,
    /* One round of the fast loop takes flags, a stride of literals and a match. */
    INPUT_MARGIN = 4 + STRIDE + LONGEST_TOKEN,
    OUTPUT_MARGIN = 3 * STRIDE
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

/* The length of a match whose first three bits of length are all set, or 0 if it is ill-formed. */
static inline uint32_t take_long_length(const uint8_t **in, uint32_t *nibble)
{
    uint32_t length = *nibble ? *nibble & 15 : **in & 15u;
    *nibble = *nibble ? 0 : 16 | (uint32_t) * (*in)++ >> 4;
    if (length < 15)
        return length + 10;
    length = *(*in)++;
    if (length < 255)
        return length + 25;
    length = etw_load_u16(*in);
    *in += 2;
    if (length == 0) {
        length = etw_load_u32(*in);
        *in += 4;
    }
    return length < 22 || length > UINT32_MAX - 3 ? 0 : length + 3;
}

/* Copies in whole strides, so up to STRIDE bytes too many. */
static inline void copy_generously(uint8_t *out, size_t distance, size_t length)
{
    const uint8_t *from = out - distance, *end = out + length;
    if (distance >= 16) {
        do {
            memcpy(out, from, 16);
            memcpy(out + 16, from + 16, 16);
            from += STRIDE;
        } while ((out += STRIDE) < end);
    } else if (distance >= 8) {
        do {
            memcpy(out, from, 8);
            memcpy(out + 8, from + 8, 8);
            from += 16;
        } while ((out += 16) < end);
    } else {
        /* The largest multiple of each distance that fits in 8 bytes. */
        static const uint8_t steps[8] = {0, 8, 8, 6, 8, 5, 6, 7};
        uint8_t pattern[8];
        for (size_t i = 0, at = 0; i < 8; i++, at = at + 1 < distance ? at + 1 : 0)
            pattern[i] = from[at];
        for (; out < end; out += steps[distance])
            memcpy(out, pattern, 8);
    }
}

/* Runs while input and output are far from their ends, which spares most checks. A match that is
 * too long for it is left in the codec. */
static bool run_fast(etw_codec *codec, etw_feed *feed, etw_sink *sink)
{
    const uint8_t *in = feed->at, *last_in = feed->end - INPUT_MARGIN, *start = sink->start;
    uint8_t *out = sink->at, *last_out = sink->end - OUTPUT_MARGIN;
    uint64_t flags = codec->bits;
    uint32_t nibble = codec->nibble;
    bool valid = true;
    while (in <= last_in && out <= last_out) {
        unsigned literals = leading_zeros(flags);
        memcpy(out, in, STRIDE);
        in += literals;
        out += literals;
        flags = flags << literals << 1;
        if (flags == 0) {
            flags = load_flags(in);
            in += 4;
            continue;
        }
        uint32_t token = etw_load_u16(in), distance = (token >> 3) + 1;
        in += 2;
        uint32_t length = (token & 7) < 7 ? (token & 7) + 3 : take_long_length(&in, &nibble);
        if (length - 1 >= (size_t)(last_out + 2 * STRIDE - out) ||
            distance > (size_t)(out - start)) {
            valid = length != 0;
            codec->match_left = length;
            codec->distance = distance;
            break;
        }
        copy_generously(out, distance, length);
        out += length;
    }
    feed->at = in;
    sink->at = out;
    codec->bits = flags;
    codec->nibble = nibble;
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
        uint32_t token = etw_load_u16(copy);
        in = copy + 2;
        codec->distance = (token >> 3) + 1;
        codec->match_left =
            (token & 7) < 7 ? (token & 7) + 3 : take_long_length(&in, &codec->nibble);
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
