/* read-trace read|generated|table TRACE [PASSES]
 *
 * Goes through a trace from opening to closing, five times unless told, and prints the number of
 * events and the CPU seconds of the fastest pass. `read` only puts records in order; the others also
 * dispatch them and decode every field that has a schema. */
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

/* Reads from each field, at no more than its width: a wider load would wait for the stores under it,
 * which a program that knows the struct never does. */
static void consume(tally *total, const etw_layout *layout, const uint8_t *fields, uint32_t count)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += fields[layout->fields[i].member];
    total->sum += sum;
}

static void on_event(const etw_event *event, void *context)
{
    tally *total = context;
    total->events++;
    if (event->descriptor)
        consume(total, event->descriptor->layout, event->fields, event->field_count);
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

static void decode_one_by_table(const etw_record *record, const etw_layout *layout, tally *total)
{
    static uint64_t fields[ETW_SCRATCH_SIZE / sizeof(uint64_t)];
    etw_stop stop;
    uint32_t field_count;
    etw_table_decode(layout, record->payload, record->payload_size, record->pointer_size, fields,
                     &stop, &field_count);
    consume(total, layout, (const uint8_t *)fields, field_count);
}

static etw_status decode_by_table(etw_session *session, tally *total)
{
    static etw_batch batch;
    etw_status status = etw_session_start(session);
    if (status != ETW_OK)
        return status;
    for (; etw_session_next(session, &batch); etw_session_release(session, &batch)) {
        total->events += batch.read.count;
        for (size_t i = 0; i < batch.read.count; i++)
            if (batch.kinds[i]->descriptor)
                decode_one_by_table(&batch.read.records[i], batch.kinds[i]->descriptor->layout,
                                    total);
    }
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
