/* A dump: a session's records, through hooks and a writer, to a sink.
 *
 * The session's thread resolves batches, delivers them to the session's subscribers and runs the
 * hooks. Its workers format them, and the sink gets the bytes in order on the session's thread, so
 * the number of threads never shows in the output. */
#ifndef ETW_OUTPUT_DUMP_H
#define ETW_OUTPUT_DUMP_H

#include "decode/session.h"
#include "output/writer.h"

typedef struct etw_dump etw_dump;

/* Takes the writer. Out of memory, as a NULL writer is taken to mean, it says so and gives NULL. */
etw_dump *etw_dump_new(etw_session *session, etw_writer *writer, etw_sink_fn *sink, void *context);

/* Before the session is freed. NULL is allowed. */
void etw_dump_free(etw_dump *dump);

typedef enum { ETW_KIND_SHOW, ETW_KIND_HIDE, ETW_KIND_INSPECT } etw_kind_choice;

typedef enum {
    ETW_KEEP,
    ETW_DROP,
    ETW_KEEP_AND_STOP, /* the dump ends after it, whether or not a later hook drops it */
    ETW_DROP_AND_STOP  /* to fail, call etw_session_fail too */
} etw_verdict;

/* A record on its way through the hooks. */
typedef struct {
    const etw_record *record;
    const etw_kind *kind;
    etw_buffer *notes; /* add to it with the functions of notes.h */
    size_t first_note; /* where this record's start in it */
    void *scratch;
    etw_event event; /* see etw_candidate_event */
} etw_candidate;

/* Decodes the record, when a hook first asks. */
static inline const etw_event *etw_candidate_event(etw_candidate *candidate)
{
    if (!candidate->event.record)
        etw_kind_decode(candidate->kind, candidate->record, candidate->scratch, &candidate->event);
    return &candidate->event;
}

/* Hooks hide records from the output only. They run on the session's thread, in the order added,
 * after the session's subscribers have seen the record and before they see the next. */
typedef struct {
    /* Asked once for each kind that no earlier hook hides. It may set `*state` for `inspect`.
     * If it is NULL, every kind is inspected. */
    etw_kind_choice (*choose)(const etw_kind *kind, void **state, void *context);
    etw_verdict (*inspect)(etw_candidate *candidate, void *state, void *context);
    void *context;
} etw_dump_hook;

/* Add hooks before the first record. */
etw_status etw_dump_add_hook(etw_dump *dump, etw_dump_hook hook);

/* Has `tick` called now and then during etw_dump_run, with how much is done, from 0 to 1. */
void etw_dump_on_progress(etw_dump *dump, void (*tick)(double done));

/* Dumps the session's inputs, from begin to end. Returns what etw_session_run would; a sink that
 * refuses bytes ends it early, which is not a failure of the dump's. */
etw_status etw_dump_run(etw_dump *dump);

/* For records that come one at a time, between etw_dump_begin and etw_dump_end. */

etw_status etw_dump_begin(etw_dump *dump);

/* Runs the hooks and gives the record's text to the sink. Returns false once the dump is over. */
bool etw_dump_record(etw_dump *dump, const etw_record *record, const etw_kind *kind);

/* Has that done for each record given to etw_session_feed, after the watchers added so far. */
etw_status etw_dump_watch(etw_dump *dump);

/* Whether a hook, the sink or a failure has ended the dump. */
bool etw_dump_is_over(const etw_dump *dump);
etw_status etw_dump_end(etw_dump *dump);

/* Tells the session's reporter which providers had no schema among the records that were dumped. */
void etw_dump_report(const etw_dump *dump);

#endif
