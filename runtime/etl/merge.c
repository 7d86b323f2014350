#include "etl/merge.h"

#include <stdlib.h>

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

/* Delivers the stream's records until another stream's are due, or its piece or the batch ends.
 * Returns false if a record was past the limit. */
static inline bool take_run(etw_merge *merge, etw_stream *stream, const etw_filling *filling,
                            int64_t limit)
{
    etw_record_batch *batch = filling->batch;
    etw_record *first = batch->records + batch->count, *record = first;
    const etw_turn *rival = etw_queue_second(&merge->queue);
    int64_t rival_time = rival ? rival->time : INT64_MAX;
    const uint8_t *at = stream->at, *end = stream->end;
    uint16_t cpu = stream->piece->extent->cpu, input = merge->input->number;
    etw_frame frame = stream->frame;
    int64_t time;
    while ((time = etw_clock_time(&merge->input->clock, frame.time)) <= limit) {
        if (etw_parse_record(at, frame.size, record)) {
            record->time = time;
            record->raw_time = frame.time;
            record->cpu = cpu;
            record->input = input;
            record++;
        } else {
            etw_piece_damage(stream->piece, at, "a record's extended items overrun it; skipped it");
        }
        at += etw_padded(frame.size);
        frame = etw_frame_record(at, end - at, frame.time);
        if (!frame.size || frame.time > rival_time || record == batch->records + ETW_BATCH_RECORDS)
            break;
    }
    stream->at = at;
    stream->frame = frame;
    batch->count = (size_t)(record - batch->records);
    if (stream->piece->last_batch != filling->serial && record != first)
        pin(stream->piece, filling);
    merge->next_time = time;
    return time <= limit;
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
