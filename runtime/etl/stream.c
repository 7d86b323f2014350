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

static bool send_ahead(etw_stream *stream, etw_supply *supply, const etw_piece *last,
                       bool same_buffer)
{
    etw_piece *piece = supply->ahead_left ? plan_next(supply, last, same_buffer) : NULL;
    if (!piece)
        return false;
    piece->next_ahead = NULL;
    *(stream->ahead ? &stream->last_ahead->next_ahead : &stream->ahead) = piece;
    stream->last_ahead = piece;
    stream->ahead_count++;
    supply->ahead_left--;
    etw_pool_submit(supply->pool, &piece->job);
    return true;
}

/* A stream that takes piece after piece gets several at once, or the workers would wait for each
 * other. Only the end of a buffer can be followed before it is loaded. */
static void read_ahead(etw_stream *stream, etw_supply *supply)
{
    bool is_busy = supply->last_served == stream;
    size_t wanted = is_busy ? 2 * (size_t)etw_pool_threads(supply->pool) : 1;
    supply->last_served = stream;
    if (!stream->ahead &&
        !send_ahead(stream, supply, stream->piece, etw_piece_has_more(stream->piece)))
        return;
    while (stream->ahead_count < wanted && supply->ahead_left > wanted) {
        const etw_piece *last = stream->last_ahead;
        if (last->extent->used - last->position > ETW_PIECE_SIZE ||
            !send_ahead(stream, supply, last, false))
            return;
    }
}

static etw_piece *collect_ahead(etw_stream *stream, etw_supply *supply)
{
    etw_piece *piece = stream->ahead;
    if (piece) {
        etw_pool_wait(supply->pool, &piece->job);
        supply->ahead_left++;
        stream->ahead = piece->next_ahead;
        stream->ahead_count--;
    }
    return piece;
}

static etw_piece *load_next(etw_stream *stream, etw_supply *supply, bool same_buffer)
{
    etw_piece *piece;
    for (; (piece = collect_ahead(stream, supply)) != NULL; etw_supply_release(supply, piece))
        if ((piece->extent == stream->piece->extent) == same_buffer) {
            etw_pool_fetch(piece->data, piece->end);
            return piece;
        }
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
    while (stream->ahead)
        etw_supply_release(supply, collect_ahead(stream, supply));
    supply->last_served = NULL;
    if (stream->piece)
        etw_supply_release(supply, stream->piece);
    stream->piece = NULL;
}
