#include "etl/piece.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FEED_WINDOW = 24576, CACHE_LINE = 64 };

static size_t size_of(const etw_piece *piece)
{
    size_t size = piece->extent->used - piece->position;
    return size < ETW_PIECE_SIZE ? size : ETW_PIECE_SIZE;
}

static void run_load(etw_job *job)
{
    etw_piece *piece = (etw_piece *)job;
    if (piece->extent->compressed)
        etw_pool_claim(piece->data, size_of(piece));
    etw_piece_load(piece);
}

etw_piece *etw_piece_new(uint32_t largest_used)
{
    bool whole = largest_used <= ETW_BUFFER_HEADER + ETW_PIECE_SIZE;
    size_t front = whole ? 0 : ETW_PIECE_SIZE, size = whole ? largest_used : ETW_PIECE_SIZE;
    etw_piece *piece = malloc(sizeof *piece + CACHE_LINE + front + size + 8);
    if (!piece)
        return NULL;
    uint8_t *data = (uint8_t *)(piece + 1) + front;
    piece->job.run = run_load;
    piece->data = data + (CACHE_LINE - (uintptr_t)data % CACHE_LINE);
    return piece;
}

void etw_piece_begin(etw_piece *piece, etw_input *input, const etw_etl_extent *extent)
{
    piece->input = input;
    piece->extent = extent;
    piece->position = ETW_BUFFER_HEADER;
    piece->packed_offset = extent->offset + ETW_BUFFER_HEADER;
    piece->unused_size = 0;
    if (extent->compressed)
        piece->codec = (etw_codec){0};
}

const uint8_t *etw_piece_prepend(etw_piece *piece, const uint8_t *at, const uint8_t *end)
{
    return memcpy(piece->data - (end - at), at, (size_t)(end - at));
}

void etw_piece_follow(etw_piece *piece, const etw_piece *previous)
{
    piece->input = previous->input;
    piece->extent = previous->extent;
    piece->position = previous->position + ETW_PIECE_SIZE;
    if (piece->extent->compressed) {
        piece->packed_offset = previous->packed_offset;
        piece->codec = previous->codec;
        piece->unused_size = previous->unused_size;
        memmove(piece->unused, previous->unused, previous->unused_size);
        etw_piece_prepend(piece, previous->end - etw_codec_history(piece->input->compression),
                          previous->end);
    }
}

static void load_plain(etw_piece *piece, size_t size)
{
    const etw_etl_extent *extent = piece->extent;
    etw_source *source = piece->input->source;
    size_t present = extent->stored - piece->position, wanted = size < present ? size : present;
    size_t got = source->read_at(source, extent->offset + piece->position, piece->data, wanted);
    piece->end = piece->data + got;
    piece->status = got < wanted ? ETW_IO : got < size ? ETW_TRUNCATED : ETW_OK;
}

static void load_compressed(etw_piece *piece, size_t size)
{
    const etw_input *input = piece->input;
    uint8_t window[FEED_WINDOW];
    bool is_last = piece->position + size == piece->extent->used;
    etw_feed feed = {.at = piece->unused,
                     .end = piece->unused + piece->unused_size,
                     .source = input->source,
                     .offset = piece->packed_offset,
                     .limit = piece->extent->offset + piece->extent->stored,
                     .window = window,
                     .window_size = is_last ? sizeof window : sizeof piece->unused};
    size_t history =
        piece->position > ETW_BUFFER_HEADER ? etw_codec_history(input->compression) : 0;
    etw_sink sink = {piece->data - history, piece->data, piece->data + size};
    piece->status = etw_decompress(input->compression, &piece->codec, &feed, &sink);
    piece->packed_offset = feed.offset;
    piece->unused_size = is_last ? 0 : (size_t)(feed.end - feed.at);
    memmove(piece->unused, feed.at, piece->unused_size);
    if (piece->status == ETW_TRUNCATED && !piece->extent->cut)
        piece->status = feed.short_read ? ETW_IO : ETW_INVALID;
    /* A fault shows only some way after the damage, so what came before it cannot be trusted. */
    piece->end = piece->status == ETW_INVALID ? piece->data : sink.at;
}

void etw_piece_load(etw_piece *piece)
{
    size_t size = size_of(piece);
    if (piece->extent->compressed)
        load_compressed(piece, size);
    else
        load_plain(piece, size);
}

void etw_piece_damage(const etw_piece *piece, const uint8_t *at, const char *cause)
{
    uint32_t position = (uint32_t)((ptrdiff_t)piece->position + (at - piece->data));
    if (piece->extent->compressed)
        etw_input_damage(piece->input, piece->extent->offset + ETW_BUFFER_HEADER,
                         "%" PRIu32 " bytes into a compressed buffer: %s", position, cause);
    else
        etw_input_damage(piece->input, piece->extent->offset + position, "%s", cause);
}

static bool is_filler(const uint8_t *at, const uint8_t *end)
{
    while (at < end && *at == 0xFF)
        at++;
    return at >= end;
}

void etw_piece_check_end(const etw_piece *piece, const uint8_t *at)
{
    if (piece->status == ETW_IO) {
        etw_piece_damage(
            piece, at, "cannot read the rest of a buffer: the file has shrunk, or reading failed");
    } else if (piece->status == ETW_INVALID) {
        etw_piece_damage(piece, at, "the data does not decompress; skipped the rest of the buffer");
    } else if (piece->status == ETW_OK && !is_filler(at, piece->end)) {
        uint8_t start[8] = {0};
        char cause[128];
        memcpy(start, at, piece->end - at < 8 ? (size_t)(piece->end - at) : sizeof start);
        snprintf(cause, sizeof cause,
                 "a record of unknown type or impossible size (it starts %08" PRIx32 " %08" PRIx32
                 "); skipped the rest of the buffer",
                 etw_load_u32be(start), etw_load_u32be(start + 4));
        etw_piece_damage(piece, at, cause);
    }
}
