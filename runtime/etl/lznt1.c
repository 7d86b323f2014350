/* LZNT1: independent chunks, each of which stands for 4096 bytes. */
#include <string.h>

#include "etl/codec.h"

enum { CHUNK = 4096, IS_COMPRESSED = 0x8000 };

static bool copy_match(unsigned token, etw_sink *chunk)
{
    /* The distance gets just enough bits to reach the start of the chunk. */
    unsigned length_bits = 12;
    while (chunk->at - chunk->start > 1 << (16 - length_bits))
        length_bits--;
    etw_codec match = {.distance = (token >> length_bits) + 1,
                       .match_left = (token & ((1u << length_bits) - 1)) + 3};
    return etw_copy_match(&match, chunk);
}

static bool expand_chunk(const uint8_t *in, const uint8_t *end, etw_sink *chunk)
{
    for (unsigned flags = 1; in < end && chunk->at < chunk->end;) {
        if (flags == 1) {
            flags = 0x100u | *in++;
            continue;
        }
        if (!(flags & 1))
            *chunk->at++ = *in++;
        else if (end - in >= 2 && copy_match(etw_load_u16(in), chunk))
            in += 2;
        else
            return false;
        flags >>= 1;
    }
    return true;
}

static etw_status take_chunk(etw_feed *feed, etw_sink *chunk)
{
    if (etw_feed_want(feed, 2) < 2 || etw_load_u16(feed->at) == 0)
        return ETW_TRUNCATED;
    unsigned head = etw_load_u16(feed->at);
    feed->at += 2;
    size_t stored = (head & 0xFFF) + 1, available = etw_feed_want(feed, stored);
    size_t size = available < stored ? available : stored, room = (size_t)(chunk->end - chunk->at);
    bool valid = true;
    if (head & IS_COMPRESSED) {
        valid = expand_chunk(feed->at, feed->at + size, chunk);
    } else {
        memcpy(chunk->at, feed->at, size < room ? size : room);
        chunk->at += size < room ? size : room;
    }
    feed->at += size;
    return size < stored && chunk->at < chunk->end ? ETW_TRUNCATED : valid ? ETW_OK : ETW_INVALID;
}

etw_status etw_decompress_lznt1(etw_feed *feed, etw_sink *sink)
{
    while (sink->at < sink->end) {
        etw_sink chunk = {sink->at, sink->at,
                          sink->end - sink->at < CHUNK ? sink->end : sink->at + CHUNK};
        etw_status status = take_chunk(feed, &chunk);
        sink->at = chunk.at;
        if (status != ETW_OK)
            return status;
        /* A short chunk is filled up with zeros, unless it is the last. */
        if (chunk.at < chunk.end && (etw_feed_want(feed, 2) < 2 || etw_load_u16(feed->at) == 0))
            return ETW_TRUNCATED;
        memset(chunk.at, 0, (size_t)(chunk.end - chunk.at));
        sink->at = chunk.end;
    }
    return ETW_OK;
}
