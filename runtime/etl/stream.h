/* A stream: one processor's records, in their stored order. */
#ifndef ETW_ETL_STREAM_H
#define ETW_ETL_STREAM_H

#include "etl/header.h"
#include "etl/piece.h"

/* Where streams get their pieces. One that has been released is the first to be used again, while
 * it is still in the cache. */
typedef struct {
    etw_pool *pool;
    uint32_t largest_used;
    etw_piece *free, *made;
    size_t ahead_left;       /* how many more may be loaded before they are needed */
    const void *last_served; /* the stream that last turned to a new piece */
    uint64_t pieces_taken, bytes_done;
    bool out_of_memory;
} etw_supply;

void etw_supply_release(etw_supply *supply, etw_piece *piece);
void etw_supply_free(etw_supply *supply);

typedef struct {
    const uint8_t *at, *end; /* the next record, and the end of its piece */
    etw_frame frame;         /* of that record */
    etw_piece *piece;
    etw_piece *ahead, *last_ahead; /* those that follow it, which workers are loading */
    size_t ahead_count;
    struct {
        uint16_t cpu, input;
    } origin; /* as in etw_record */
} etw_stream;

/* Each frames the next record, and returns false if there is none. */
bool etw_stream_open(etw_stream *stream, etw_supply *supply, etw_input *input, uint32_t extent);
bool etw_stream_turn_piece(etw_stream *stream, etw_supply *supply);

/* Does nothing to a stream that is zeroed or has ended. */
void etw_stream_close(etw_stream *stream, etw_supply *supply);

#endif
