#include "etl/codec.h"

#include <string.h>

void etw_feed_refill(etw_feed *feed)
{
    size_t kept = (size_t)(feed->end - feed->at), wanted = feed->window_size - kept;
    if (wanted > feed->limit - feed->offset)
        wanted = (size_t)(feed->limit - feed->offset);
    memmove(feed->window, feed->at, kept);
    size_t got = feed->source->read_at(feed->source, feed->offset, feed->window + kept, wanted);
    feed->at = feed->window;
    feed->end = feed->window + kept + got;
    feed->offset += got;
    if (got < wanted) {
        feed->short_read = true;
        feed->limit = feed->offset;
    }
}

bool etw_copy_match(etw_codec *codec, etw_sink *sink)
{
    if (codec->distance > (size_t)(sink->at - sink->start))
        return false;
    size_t left = (size_t)(sink->end - sink->at);
    if (left > codec->match_left)
        left = codec->match_left;
    codec->match_left -= (uint32_t)left;
    /* A match that overlaps its own output repeats a pattern, so each copy can be twice the last.
     */
    for (const uint8_t *from = sink->at - codec->distance; left;) {
        size_t step = (size_t)(sink->at - from) < left ? (size_t)(sink->at - from) : left;
        memcpy(sink->at, from, step);
        sink->at += step;
        left -= step;
    }
    return true;
}

size_t etw_codec_history(etw_compression compression)
{
    return compression == ETW_LZNT1 ? 0 : compression == ETW_XPRESS ? 8192 : 65536;
}

etw_status etw_decompress(etw_compression compression, etw_codec *codec, etw_feed *feed,
                          etw_sink *sink)
{
    if (compression == ETW_LZNT1)
        return etw_decompress_lznt1(feed, sink);
    return compression == ETW_XPRESS ? etw_decompress_xpress(codec, feed, sink)
                                     : etw_decompress_huffman(codec, feed, sink);
}
