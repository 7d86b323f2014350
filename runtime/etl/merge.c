#include "etl/merge.h"

#include <stdlib.h>

#include "etl/parse.h"

static bool open_streams(etw_merge *merge, etw_supply *supply)
{
    etw_input *input = merge->input;
    merge->streams = calloc(input->stream_count + 1, sizeof *merge->streams);
    merge->queue.turns = calloc(input->stream_count + 1, sizeof *merge->queue.turns);
    if (!merge->streams || !merge->queue.turns)
        supply->out_of_memory = true;
    for (size_t i = 0; i < input->stream_count && !supply->out_of_memory; i++) {
        etw_stream *stream = &merge->streams[i];
        if (!etw_stream_open(stream, supply, input, input->streams[i]))
            continue;
        etw_turn turn = {stream->frame.time, (int64_t)i, stream};
        /* Records may predate the file header, which still comes first. */
        if (input->header_size && stream->piece->extent->offset == 0)
            turn = (etw_turn){INT64_MIN, -1, stream};
        etw_queue_add(&merge->queue, turn);
    }
    merge->last_rank = -1;
    return !supply->out_of_memory;
}

void etw_merge_close(etw_merge *merge, etw_supply *supply)
{
    for (size_t i = 0; merge->streams && i < merge->input->stream_count; i++)
        etw_stream_close(&merge->streams[i], supply);
    free(merge->streams);
    free(merge->queue.turns);
    *merge = (etw_merge){.input = merge->input};
}

static void pin(etw_piece *piece, const etw_filling *filling)
{
    piece->last_batch = filling->serial;
    piece->users++;
    filling->batch->pins[filling->batch->pin_count++] = piece;
}

typedef struct {
    int64_t rival_time; /* raw: where another stream's turn comes */
    int64_t limit;      /* UTC: where another input's does */
} run_bounds;

/* Takes records for as long as nothing is unusual, and frames the one that it stops at. */
static inline etw_record *take_quickly(const etw_input *input, etw_stream *stream,
                                       run_bounds bounds, etw_record *record,
                                       const etw_record *batch_end)
{
    const uint8_t *at = stream->at, *end = stream->end;
    const etw_clock *clock = &input->clock;
    uint16_t place[2] = {stream->piece->extent->cpu, input->number};
    const etw_record *first = record;
    for (; record < batch_end; record++) {
        ETW_PREFETCH((uintptr_t)at + 512);
        etw_frame frame;
        if (!etw_parse_quickly(at, end - at, record, &frame) || frame.time > bounds.rival_time ||
            !etw_clock_reaches(clock, frame.time))
            break;
        int64_t time = etw_clock_time_in_reach(clock, frame.time);
        if (time > bounds.limit)
            break;
        record->time = time;
        record->raw_time = frame.time;
        memcpy((char *)record + offsetof(etw_record, cpu), place, sizeof place);
        at += etw_padded(frame.size);
    }
    stream->at = at;
    stream->frame =
        etw_frame_record(at, end - at, record == first ? stream->frame.time : record[-1].raw_time);
    return record;
}

/* Takes the framed record, whatever it is. Returns false if it is past the limit. */
static ETW_NOT_INLINE bool take_carefully(etw_merge *merge, etw_stream *stream, int64_t limit,
                                          etw_record **next)
{
    etw_record *record = *next;
    etw_frame frame = stream->frame;
    merge->next_time = etw_clock_time(&merge->input->clock, frame.time);
    if (merge->next_time > limit)
        return false;
    if (etw_parse_record(stream->at, frame.size, record)) {
        record->time = merge->next_time;
        record->raw_time = frame.time;
        record->cpu = stream->piece->extent->cpu;
        record->input = merge->input->number;
        ++*next;
    } else {
        etw_piece_damage(stream->piece, stream->at,
                         "a record's extended items overrun it; skipped it");
    }
    stream->at += etw_padded(frame.size);
    stream->frame = etw_frame_record(stream->at, stream->end - stream->at, frame.time);
    return true;
}

/* Delivers at least one record of the stream, and no more than are due before another stream's.
 * Returns false if the first is past the limit. */
static inline bool take_run(etw_merge *merge, etw_stream *stream, const etw_filling *filling,
                            int64_t limit)
{
    etw_record_batch *batch = filling->batch;
    const etw_turn *rival = etw_queue_second(&merge->queue);
    run_bounds bounds = {rival ? rival->time : INT64_MAX, limit};
    etw_record *first = batch->records + batch->count;
    etw_record *next =
        take_quickly(merge->input, stream, bounds, first, batch->records + ETW_BATCH_RECORDS);
    if (next == first && !take_carefully(merge, stream, limit, &next))
        return false;
    batch->count = (size_t)(next - batch->records);
    if (stream->piece->last_batch != filling->serial && next != first)
        pin(stream->piece, filling);
    return true;
}

etw_merge_result etw_merge_fill(etw_merge *merge, etw_supply *supply, const etw_filling *filling,
                                int64_t limit)
{
    if (!merge->streams && !open_streams(merge, supply))
        return ETW_MERGE_ENDED;
    etw_queue *queue = &merge->queue;
    while (queue->count && !supply->out_of_memory) {
        etw_stream *stream = queue->turns[0].item;
        if (!take_run(merge, stream, filling, limit))
            return ETW_MERGE_PAST_LIMIT;
        if (stream->frame.size || etw_stream_turn_piece(stream, supply))
            etw_queue_replace_first(queue,
                                    (etw_turn){stream->frame.time, --merge->last_rank, stream});
        else
            etw_queue_drop_first(queue);
        if (filling->batch->count == ETW_BATCH_RECORDS ||
            (supply->pieces_taken >= filling->piece_limit && filling->batch->count))
            return ETW_MERGE_BATCH_FULL;
    }
    return ETW_MERGE_ENDED;
}
