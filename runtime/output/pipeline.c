/* Runs a dump over a session's inputs, with a ring of batches that workers format. */
#include <stdlib.h>

#include "output/dump_state.h"

/* A slot's text and notes are bounded. What does not fit is formatted by the session's thread,
 * straight to the sink, once all that comes before it has been written. */
enum { SLOTS_PER_WORKER = 3, TEXT_LIMIT = 512 * 1024, NOTES_LIMIT = 256 * 1024 };

typedef struct {
    etw_job job;
    etw_writer *writer;
    etw_out text; /* this and `scratch` are made when a worker first needs them */
    void *scratch;
    etw_buffer notes;
    size_t row_count;
    etw_row rows[ETW_BATCH_RECORDS];
    etw_batch batch;
} slot;

typedef struct {
    etw_dump *dump;
    etw_pool *pool;
    slot **slots; /* each is made when first needed */
    size_t size;
    uint64_t batches, submitted, retired; /* running totals */
} ring;

static void format_slot(etw_job *job)
{
    slot *self = (slot *)job;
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
    self->scratch = NULL;
    self->text = (etw_out){0};
    return self;
}

static bool equip_for_worker(slot *self)
{
    if (!self->scratch)
        self->scratch = malloc(ETW_SCRATCH_SIZE);
    return self->scratch && (self->text.start || etw_out_init(&self->text, TEXT_LIMIT, NULL, NULL));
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
    size_t done = self->text.records;
    if (self->text.at != self->text.start && etw_out_flush(out))
        out->stopped =
            !out->sink(self->text.start, (size_t)(self->text.at - self->text.start), out->context);
    if (done < self->row_count && !out->stopped)
        dump->writer->write(dump->writer, self->rows + done, self->row_count - done, dump->scratch,
                            out);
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

static void write_now(ring *self, slot *next)
{
    retire_all(self);
    place_notes(next);
    write_slot(self->dump, next);
}

/* When few records are kept, they should not wait for the ring or the buffer to fill. */
static void catch_up(ring *self)
{
    etw_dump *dump = self->dump;
    while (self->retired < self->submitted &&
           etw_pool_is_done(self->pool, &self->slots[self->retired % self->size]->job))
        retire_oldest(self);
    etw_out_flush(&dump->out);
    if (dump->tick)
        dump->tick(etw_reader_progress(etw_session_reader(dump->session)));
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
        if (next->notes.size > NOTES_LIMIT)
            write_now(self, next);
    }
}

/* A worker is not worth waking for a tiny trace, or for the odd record that a filter keeps. */
static void dispatch(ring *self, slot *next)
{
    bool is_first = self->batches++ == 0;
    bool is_sparse =
        next->row_count < next->batch.read.count / 8 && self->retired == self->submitted;
    if (self->pool && !is_first && !is_sparse && next->row_count && equip_for_worker(next)) {
        place_notes(next);
        etw_pool_submit(self->pool, &next->job);
        self->submitted++;
        return;
    }
    if (next->row_count)
        write_now(self, next);
    etw_session_release(self->dump->session, &next->batch);
}

/* Returns false when there is no more to take. */
static bool take_batch(ring *self)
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
    if (*next && self->submitted) {
        etw_pool_claim((*next)->rows, sizeof(*next)->rows);
        etw_pool_claim(&(*next)->batch, sizeof(*next)->batch);
    }
    if (!*next || !etw_session_next(dump->session, &(*next)->batch))
        return false;
    choose_rows(self, *next);
    dispatch(self, *next);
    return true;
}

static void run_ring(etw_dump *dump)
{
    enum { BATCHES_PER_TICK = 64 };
    ring self = {.dump = dump,
                 .pool = dump->writer->in_order ? NULL : etw_session_pool(dump->session)};
    self.size = self.pool ? SLOTS_PER_WORKER * (etw_pool_threads(self.pool) - 1) + 2 : 1;
    self.slots = calloc(self.size, sizeof *self.slots);
    if (!self.slots) {
        etw_dump_run_out(dump);
        return;
    }
    while (take_batch(&self))
        if (self.batches % BATCHES_PER_TICK == 0)
            catch_up(&self);
    retire_all(&self);
    etw_out_flush(&dump->out);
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
