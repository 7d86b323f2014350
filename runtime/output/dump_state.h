/* Shared by dump.c, which decides what is written, and pipeline.c, which decides when. */
#ifndef ETW_OUTPUT_DUMP_STATE_H
#define ETW_OUTPUT_DUMP_STATE_H

#include "output/dump.h"

typedef struct etw_inspector etw_inspector;

/* What has been settled about a kind. */
typedef struct {
    const void *plan;          /* NULL until a record of it is kept */
    etw_inspector *inspectors; /* the hooks that want to see each record */
    uint64_t count;            /* of records kept */
    const etw_kind *kind;      /* NULL until it is settled */
    bool is_hidden;
} etw_dump_kind;

struct etw_dump {
    etw_session *session;
    etw_writer *writer;
    etw_dump_hook *hooks;
    size_t hook_count, hook_capacity;
    etw_dump_kind *kinds; /* by index */
    size_t kind_capacity;
    etw_arena arena;
    void (*tick)(double done);

    etw_out out; /* leads to the sink */
    void *scratch;
    etw_buffer notes; /* for etw_dump_record */
    etw_status failure;
    bool takes_no_more;
};

/* Reports that memory has run out, and ends the dump and the session's pass. */
void etw_dump_run_out(etw_dump *dump);

bool etw_dump_admit_slowly(etw_dump *dump, etw_row *row, etw_buffer *notes);

/* Whether the row's record is to be written. If so, it sets the plan and the size of the notes,
 * which it has added to `notes`. */
static inline bool etw_dump_admit(etw_dump *dump, etw_row *row, etw_buffer *notes)
{
    if (row->kind->index < dump->kind_capacity) {
        etw_dump_kind *settled = &dump->kinds[row->kind->index];
        if (settled->plan && !settled->inspectors) {
            settled->count++;
            row->plan = settled->plan;
            return true;
        }
        if (settled->is_hidden)
            return false;
    }
    return etw_dump_admit_slowly(dump, row, notes);
}

#endif
