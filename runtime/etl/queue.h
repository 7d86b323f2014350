/* A binary heap of things that wait for their time. */
#ifndef ETW_ETL_QUEUE_H
#define ETW_ETL_QUEUE_H

#include "etw/values.h"

typedef struct {
    int64_t time;
    int64_t rank; /* breaks ties: the lower goes first */
    void *item;
} etw_turn;

/* turns[0] is the next. */
typedef struct {
    etw_turn *turns;
    size_t count;
} etw_queue;

static inline bool etw_turn_is_before(const etw_turn *a, const etw_turn *b)
{
    return (a->time < b->time) | ((a->time == b->time) & (a->rank < b->rank));
}

/* The array must have room. */
static inline void etw_queue_add(etw_queue *queue, etw_turn turn)
{
    size_t at = queue->count++;
    for (; at && etw_turn_is_before(&turn, &queue->turns[(at - 1) / 2]); at = (at - 1) / 2)
        queue->turns[at] = queue->turns[(at - 1) / 2];
    queue->turns[at] = turn;
}

static inline void etw_queue_replace_first(etw_queue *queue, etw_turn turn)
{
    etw_turn *turns = queue->turns;
    size_t at = 0, count = queue->count;
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count)
            child += etw_turn_is_before(&turns[child + 1], &turns[child]);
        if (!etw_turn_is_before(&turns[child], &turn))
            break;
        turns[at] = turns[child];
    }
    turns[at] = turn;
}

static inline void etw_queue_drop_first(etw_queue *queue)
{
    queue->count--;
    etw_queue_replace_first(queue, queue->turns[queue->count]);
}

/* The turn after the next, or NULL. */
static inline const etw_turn *etw_queue_second(const etw_queue *queue)
{
    const etw_turn *turns = queue->turns;
    if (queue->count < 2)
        return NULL;
    return &turns[1 + (queue->count > 2 && etw_turn_is_before(&turns[2], &turns[1]))];
}

#endif
