/* What a session holds. For session.c and pass.c only. */
#ifndef ETW_DECODE_STATE_H
#define ETW_DECODE_STATE_H

#include "decode/dispatch.h"

typedef struct etw_kept {
    struct etw_kept *earlier;
    const void *tag;
    void *object;
    void (*release)(void *object);
} etw_kept;

struct etw_session {
    etw_reporter reporter;
    etw_reader *reader;
    etw_dispatch dispatch;
    etw_subscribers subscribers;
    uint64_t subscriber_changes;
    etw_catalog user_schemas;
    etw_kept *kept;
    unsigned threads;
    bool looks_ahead;
    size_t inputs_searched; /* how many there were when it looked ahead */

    /* Of the current pass. */
    etw_pool *pool;
    bool has_run, is_stopped, has_ended;
    etw_status failure;
};

/* Makes each kind choose its audience again. */
static inline void etw_subscribers_changed(etw_session *session)
{
    session->subscribers.generation = ++session->subscriber_changes;
}

#endif
