#include "etl/stream.h"

#include <stdlib.h>

static etw_piece *take_piece(etw_supply *supply)
{
    etw_piece *piece = supply->free;
    if (piece) {
        supply->free = piece->next_free;
    } else if ((piece = etw_piece_new(supply->largest_used)) != NULL) {
        piece->next_made = supply->made;
        supply->made = piece;
    } else {
        supply->out_of_memory = true;
        return NULL;
    }
    piece->users = 1;
    piece->last_batch = 0;
    return piece;
}

void etw_supply_release(etw_supply *supply, etw_piece *piece)
{
    if (--piece->users == 0) {
        piece->next_free = supply->free;
        supply->free = piece;
    }
}

void etw_supply_free(etw_supply *supply)
{
    for (etw_piece *piece; (piece = supply->made) != NULL; free(piece))
        supply->made = piece->next_made;
    supply->free = NULL;
}

/* The piece to load after `current`: in the same buffer, or else in the next. */
static etw_piece *plan_next(etw_supply *supply, const etw_piece *current, bool same_buffer)
{
    uint32_t next = current->extent->next;
    etw_piece *piece = same_buffer || next != ETW_NO_EXTENT ? take_piece(supply) : NULL;
    if (piece && same_buffer)
        etw_piece_follow(piece, current);
    else if (piece)
        etw_piece_begin(piece, current->input, &current->input->extents[next]);
    return piece;
}

static void read_ahead(etw_stream *stream, etw_supply *supply)
{
    if (supply->ahead_left == 0)
        return;
    stream->ahead = plan_next(supply, stream->piece, etw_piece_has_more(stream->piece));
    if (stream->ahead) {
        supply->ahead_left--;
        etw_pool_submit(supply->pool, &stream->ahead->job);
    }
}

static etw_piece *collect_ahead(etw_stream *stream, etw_supply *supply)
{
    etw_piece *piece = stream->ahead;
    if (piece) {
        etw_pool_wait(supply->pool, &piece->job);
        supply->ahead_left++;
        stream->ahead = NULL;
    }
    return piece;
}

static etw_piece *load_next(etw_stream *stream, etw_supply *supply, bool same_buffer)
{
    etw_piece *piece = collect_ahead(stream, supply);
    if (piece && (piece->extent == stream->piece->extent) == same_buffer)
        return piece;
    if (piece)
        etw_supply_release(supply, piece);
    piece = plan_next(supply, stream->piece, same_buffer);
    if (piece)
        etw_piece_load(piece);
    return piece;
}

static bool enter(etw_stream *stream, etw_supply *supply, etw_piece *piece, const uint8_t *at)
{
    stream->piece = piece;
    stream->origin.cpu = piece->extent->cpu;
    stream->origin.input = piece->input->number;
    stream->at = at;
    stream->end = piece->end;
    stream->frame = etw_frame_record(at, stream->end - at, stream->frame.time);
    supply->pieces_taken++;
    read_ahead(stream, supply);
    return stream->frame.size != 0;
}

bool etw_stream_turn_piece(etw_stream *stream, etw_supply *supply)
{
    for (;;) {
        etw_piece *old = stream->piece;
        bool same_buffer = etw_piece_may_complete(old, stream->at);
        if (!same_buffer) {
            etw_piece_check_end(old, stream->at);
            supply->bytes_done += old->extent->stored;
        }
        etw_piece *piece = load_next(stream, supply, same_buffer);
        if (!piece) {
            etw_stream_close(stream, supply);
            return false;
        }
        const uint8_t *at =
            same_buffer ? etw_piece_prepend(piece, stream->at, stream->end) : piece->data;
        etw_supply_release(supply, old);
        if (enter(stream, supply, piece, at))
            return true;
    }
}

bool etw_stream_open(etw_stream *stream, etw_supply *supply, etw_input *input, uint32_t extent)
{
    *stream = (etw_stream){.frame.time = input->header_raw_time};
    etw_piece *piece = take_piece(supply);
    if (!piece)
        return false;
    etw_piece_begin(piece, input, &input->extents[extent]);
    etw_piece_load(piece);
    return enter(stream, supply, piece, piece->data) || etw_stream_turn_piece(stream, supply);
}

void etw_stream_close(etw_stream *stream, etw_supply *supply)
{
    etw_piece *ahead = collect_ahead(stream, supply);
    if (ahead)
        etw_supply_release(supply, ahead);
    if (stream->piece)
        etw_supply_release(supply, stream->piece);
    stream->piece = NULL;
}
