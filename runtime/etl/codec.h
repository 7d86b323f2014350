/* The compression formats of MS-XCA. Each can stop after any amount of output and go on later, so
 * that a 16 MiB buffer takes no more memory than a small one. */
#ifndef ETW_ETL_CODEC_H
#define ETW_ETL_CODEC_H

#include "base/file.h"

/* As Windows numbers them. */
typedef enum { ETW_LZNT1 = 2, ETW_XPRESS, ETW_XPRESS_HUFFMAN } etw_compression;

/* Compressed bytes: those from `at` to `end`, then those of `source` from `offset` to `limit`.
 * For bytes in memory, set the first two members only. */
typedef struct {
    const uint8_t *at, *end;
    etw_source *source;
    uint64_t offset, limit;
    uint8_t *window;
    size_t window_size; /* at least ETW_MIN_WINDOW */
    bool short_read;
} etw_feed;

enum { ETW_MIN_WINDOW = 4608 };

void etw_feed_refill(etw_feed *feed);

/* Tries to have `size` bytes at `at`, and returns how many are there. */
static inline size_t etw_feed_want(etw_feed *feed, size_t size)
{
    if ((size_t)(feed->end - feed->at) < size && feed->offset < feed->limit)
        etw_feed_refill(feed);
    return (size_t)(feed->end - feed->at);
}

/* What a decompressor remembers between calls. It starts zeroed. */
typedef struct {
    uint64_t bits;
    uint32_t match_left, distance;
    uint32_t nibble;    /* XPRESS: 16 plus the unused half of a length byte, or 0 */
    uint32_t bit_count; /* the rest is for XPRESS with Huffman codes */
    uint32_t block_left;
    uint8_t code_lengths[256];
} etw_codec;

/* Output goes from `at` up to `end`. Matches may reach back to `start`. */
typedef struct {
    const uint8_t *start;
    uint8_t *at, *end;
} etw_sink;

/* Fills the sink, or stops where the input ends (ETW_TRUNCATED) or is wrong (ETW_INVALID). It may
 * scribble on what it does not fill. To go on later, keep etw_codec_history bytes before the new
 * sink, and stop only at multiples of 4096. */
etw_status etw_decompress(etw_compression compression, etw_codec *codec, etw_feed *feed,
                          etw_sink *sink);
size_t etw_codec_history(etw_compression compression);

/* The parts of etw_decompress. */
etw_status etw_decompress_lznt1(etw_feed *feed, etw_sink *sink);
etw_status etw_decompress_xpress(etw_codec *codec, etw_feed *feed, etw_sink *sink);
etw_status etw_decompress_huffman(etw_codec *codec, etw_feed *feed, etw_sink *sink);

/* Copies as much of the codec's match as fits. False if it starts before the output does. */
bool etw_copy_match(etw_codec *codec, etw_sink *sink);

#endif
