/* Runs a dump over a session's inputs, with a ring of batches that workers format. */
#include <stdlib.h>

#include "output/dump_state.h"

/* A slot's text and notes are bounded. What does not fit is formatted by the session's thread,
 * straight to the sink, once all that comes before it has been written. */
enum { SLOTS_PER_THREAD = 4, TEXT_LIMIT = 768 * 1024, NOTES_LIMIT = 512 * 1024 };

typedef struct {
    etw_job job;
    etw_writer *writer;
    etw_out text;
    void *scratch;
    etw_buffer notes;
    size_t row_count;
    etw_row rows[ETW_BATCH_RECORDS];
    etw_batch batch;
} slot;

typedef struct {
    etw_dump *dump;
    etw_pool *pool;
    slot **slots; /* made when first needed, so that a small trace needs one */
    size_t size;
    size_t submitted, retired; /* running totals */
} ring;

static void format_slot(etw_job *job)
{
    slot *self = (slot *)job;
    if (self->row_count && !self->writer->in_order)
        self->writer->write(self->writer, self->rows, self->row_count, self->scratch, &self->text);
}

static void free_slot(slot *self)
{
    if (!self)
        return;
    etw_out_free(&self->text);
    etw_buffer_free(&self->notes);
    free(self->scratch);
    free(self);
}

static slot *new_slot(etw_writer *writer)
{
    slot *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    self->job.run = format_slot;
    self->writer = writer;
    self->notes = (etw_buffer){0};
    self->row_count = 0;
    self->scratch = malloc(ETW_SCRATCH_SIZE);
    if (etw_out_init(&self->text, TEXT_LIMIT, NULL, NULL) && self->scratch)
        return self;
    free_slot(self);
    return NULL;
}

/* Notes move while they grow, so rows learn where theirs are only at the end. */
static void place_notes(slot *self)
{
    const uint8_t *next = (const uint8_t *)self->notes.bytes;
    for (size_t i = 0; self->notes.size && i < self->row_count; i++) {
        self->rows[i].notes.bytes = next;
        next += self->rows[i].notes.size;
    }
}

/* Writes the text that the slot has, then its other rows, and empties it. */
static void write_slot(etw_dump *dump, slot *self)
{
    etw_out *out = &dump->out;
    size_t size = (size_t)(self->text.at - self->text.start), done = self->text.records;
    if (size && !out->stopped)
        out->stopped = !out->sink(self->text.start, size, out->context);
    if (done < self->row_count && !out->stopped) {
        dump->writer->write(dump->writer, self->rows + done, self->row_count - done, dump->scratch,
                            out);
        etw_out_flush(out);
    }
    etw_out_reset(&self->text);
    self->row_count = 0;
    self->notes.size = 0;
}

static void retire_oldest(ring *self)
{
    slot *oldest = self->slots[self->retired++ % self->size];
    etw_pool_wait(self->pool, &oldest->job);
    write_slot(self->dump, oldest);
    etw_session_release(self->dump->session, &oldest->batch);
}

static void retire_all(ring *self)
{
    while (self->retired < self->submitted)
        retire_oldest(self);
}

static void choose_rows(ring *self, slot *next)
{
    etw_dump *dump = self->dump;
    bool has_subscribers = etw_session_has_subscribers(dump->session);
    for (size_t i = 0; i < next->batch.read.count && !dump->takes_no_more; i++) {
        etw_row *row = &next->rows[next->row_count];
        *row = (etw_row){.record = &next->batch.read.records[i], .kind = next->batch.kinds[i]};
        if (has_subscribers) {
            etw_session_deliver(dump->session, row->record, row->kind);
            dump->takes_no_more = etw_session_is_stopped(dump->session);
        }
        next->row_count += etw_dump_admit(dump, row, &next->notes);
        if (next->notes.size > NOTES_LIMIT) {
            retire_all(self);
            place_notes(next);
            write_slot(dump, next);
        }
    }
    place_notes(next);
}

/* Returns false when there is no more to submit. */
static bool submit_next(ring *self)
{
    etw_dump *dump = self->dump;
    if (self->submitted - self->retired == self->size)
        retire_oldest(self);
    if (etw_dump_is_over(dump))
        return false;
    slot **next = &self->slots[self->submitted % self->size];
    if (!*next)
        *next = new_slot(dump->writer);
    if (!*next)
        etw_dump_run_out(dump);
    if (!*next || !etw_session_next(dump->session, &(*next)->batch))
        return false;
    choose_rows(self, *next);
    etw_pool_submit(self->pool, &(*next)->job);
    self->submitted++;
    return true;
}

static void run_ring(etw_dump *dump)
{
    enum { BATCHES_PER_TICK = 64 };
    ring self = {.dump = dump,
                 .pool = dump->writer->in_order ? NULL : etw_session_pool(dump->session)};
    self.size = self.pool ? SLOTS_PER_THREAD * etw_pool_threads(self.pool) : 1;
    self.slots = calloc(self.size, sizeof *self.slots);
    if (!self.slots) {
        etw_dump_run_out(dump);
        return;
    }
    while (submit_next(&self))
        if (dump->tick && self.submitted % BATCHES_PER_TICK == 0)
            dump->tick(etw_reader_progress(etw_session_reader(dump->session)));
    retire_all(&self);
    for (size_t i = 0; i < self.size; i++)
        free_slot(self.slots[i]);
    free(self.slots);
}

etw_status etw_dump_run(etw_dump *dump)
{
    etw_status status = etw_dump_begin(dump);
    if (status == ETW_OK)
        status = etw_session_start(dump->session);
    if (status != ETW_OK)
        return status;
    run_ring(dump);
    status = etw_session_finish(dump->session);
    if (status != ETW_OK && status != ETW_DAMAGED)
        return status;
    etw_status ending = etw_dump_end(dump);
    return ending == ETW_OK ? status : ending;
}
