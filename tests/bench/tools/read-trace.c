/* read-trace read|generated|table TRACE [PASSES]
 *
 * Goes through a trace from opening to closing, five times unless told, and prints the number of
 * events and the CPU seconds of the fastest pass. `read` only puts records in order; the others
 * also dispatch them and decode every field that has a schema. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "decode/session.h"
#include "etw/kit.h"

typedef struct {
    uint64_t events;
    uint64_t sum; /* of all that was decoded, so that none of the work is idle */
} tally;

static volatile uint64_t consumed;

/* Reads from each 8 bytes of a struct in straight-line code, as a program that knows the struct
 * would read its members. A wider load would wait for the stores under it. The room for a struct is
 * larger than any, so a block may pass its end. */
static uint64_t consume(const uint8_t *fields, size_t size)
{
    uint64_t sum = 0;
    const uint8_t *p = fields;
    do
        sum += (unsigned)p[0] + p[8] + p[16] + p[24] + p[32] + p[40] + p[48] + p[56];
    while ((p += 64) < fields + size);
    return sum;
}

static void on_event(const etw_event *event, void *context)
{
    tally *total = context;
    total->events++;
    if (event->descriptor)
        total->sum += consume(event->fields, event->descriptor->layout->size);
}

static etw_status read_only(etw_session *session, tally *total)
{
    static etw_record_batch batch;
    etw_reader *reader = etw_session_reader(session);
    etw_reader_start(reader, NULL);
    for (; etw_reader_next(reader, &batch); etw_reader_release(reader, &batch)) {
        total->events += batch.count;
        for (size_t i = 0; i < batch.count; i++)
            total->sum += batch.records[i].payload_size;
    }
    return etw_reader_finish(reader);
}

static etw_status decode_as_usual(etw_session *session, tally *total)
{
    etw_session_on_other(session, on_event, total);
    return etw_session_run(session);
}

/* Each kind once more, as it would be if its schema had been found at run time. */
typedef struct {
    etw_kind kind;
    etw_descriptor descriptor;
} table_kind;

typedef struct {
    etw_arena arena;
    table_kind **by_index;
    size_t capacity;
} table_kinds;

static const etw_kind *without_decoder(table_kinds *kinds, const etw_kind *kind)
{
    if (!kind->descriptor)
        return kind;
    if (!ETW_GROW(kinds->by_index, kinds->capacity, kind->index + 1u))
        abort();
    table_kind **copy = &kinds->by_index[kind->index];
    if (!*copy) {
        if (!(*copy = ETW_NEW(&kinds->arena, table_kind)))
            abort();
        **copy = (table_kind){*kind, *kind->descriptor};
        (*copy)->descriptor.decode = NULL;
        (*copy)->kind.descriptor = &(*copy)->descriptor;
        (*copy)->kind.steps = etw_steps_new(&kinds->arena, kind->descriptor->layout);
    }
    return &(*copy)->kind;
}

static etw_status decode_by_table(etw_session *session, tally *total)
{
    static etw_batch batch;
    static uint64_t scratch[ETW_SCRATCH_SIZE / sizeof(uint64_t)];
    table_kinds kinds = {0};
    etw_status status = etw_session_start(session);
    if (status != ETW_OK)
        return status;
    for (; etw_session_next(session, &batch); etw_session_release(session, &batch))
        for (size_t i = 0; i < batch.read.count; i++) {
            etw_event event;
            etw_kind_decode(without_decoder(&kinds, batch.kinds[i]), &batch.read.records[i],
                            scratch, &event);
            on_event(&event, total);
        }
    free(kinds.by_index);
    etw_arena_free(&kinds.arena);
    return etw_session_finish(session);
}

typedef etw_status pass_fn(etw_session *session, tally *total);

static bool run_pass(pass_fn *pass, const char *path, tally *total)
{
    etw_session *session = pass == read_only ? etw_session_new() : etw_kit_session_new();
    if (!session)
        return false;
    etw_session_set_look_ahead(session, false);
    bool ok = etw_session_add_file(session, path) == ETW_OK && pass(session, total) == ETW_OK;
    etw_session_free(session);
    consumed = total->sum;
    return ok;
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: read-trace read|generated|table TRACE [PASSES]\n", stderr);
        return 2;
    }
    pass_fn *pass = strcmp(argv[1], "read") == 0    ? read_only
                    : strcmp(argv[1], "table") == 0 ? decode_by_table
                                                    : decode_as_usual;
    double best = 1e9;
    tally total = {0};
    for (long left = argc > 3 ? strtol(argv[3], NULL, 10) : 5; left > 0; left--) {
        double start = now();
        total = (tally){0};
        if (!run_pass(pass, argv[2], &total)) {
            fprintf(stderr, "cannot read %s\n", argv[2]);
            return 1;
        }
        double seconds = now() - start;
        best = seconds < best ? seconds : best;
    }
    printf("%llu %.9f\n", (unsigned long long)total.events, best);
    return 0;
}
