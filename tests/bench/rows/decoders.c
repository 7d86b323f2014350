/* Generated and table decoders against hand-written ones, on payloads from a real trace. */
#include <string.h>

#include "decode/steps.h"
#include "etw/kit.h"
#include "etw_clr_rundown.h"
#include "etw_kernel.h"
#include "tests/bench/bench.h"
#include "tests/bench/rows/by_hand.h"

enum { MOST_PAYLOADS = 4096, DECODES_PER_RUN = 100000 };

typedef struct {
    const uint8_t *bytes;
    uint32_t size, pointer_size;
} payload;

typedef struct {
    const char *name;
    const etw_descriptor *event;
    etw_decode_fn *by_hand;
    size_t count;
    payload payloads[MOST_PAYLOADS];
} shape;

static shape shapes[] = {
    {.name = "sample: 4 numbers",
     &etw_kernel_perf_info_sample_profile_v2_descriptor,
     sample_by_hand},
    {.name = "stack: 3 numbers, array", &etw_kernel_stack_walk_stack_v2_descriptor, stack_by_hand},
    {.name = "image: 11 numbers, path", &etw_kernel_image_dc_start_v2_descriptor, image_by_hand},
    {.name = "method: 7 numbers, 3 strings",
     &etw_clr_rundown_method_dc_end_verbose_v1_descriptor,
     method_by_hand},
    {.name = "process: 7, SID, 4 strings",
     &etw_kernel_process_dc_start_v4_descriptor,
     process_by_hand}};

static etw_arena arena;

static void collect(const etw_event *event, void *context)
{
    (void)context;
    const etw_record *record = event->record;
    for (shape *kind = shapes; kind < shapes + ETW_COUNT_OF(shapes); kind++)
        if (event->descriptor == kind->event && kind->count < MOST_PAYLOADS)
            kind->payloads[kind->count++] =
                (payload){etw_arena_copy(&arena, record->payload, record->payload_size),
                          record->payload_size, record->pointer_size};
}

typedef struct {
    const shape *kind;
    etw_decode_fn *decode; /* NULL for the table decoder */
    const etw_steps *steps;
} contender;

typedef struct {
    uint64_t fields[32];
    etw_stop stop;
} decoded;

static inline bool decode_one(contender self, const payload *in, decoded *out)
{
    if (self.decode)
        return self.decode(in->bytes, in->size, in->pointer_size, out->fields, &out->stop) ==
               ETW_OK;
    return etw_steps_decode(self.steps, in->bytes, in->size, in->pointer_size, out->fields,
                            &out->stop);
}

static void check_agreement(contender a, contender b)
{
    for (size_t i = 0; i < a.kind->count; i++) {
        decoded left = {0}, right = {0};
        if (!decode_one(a, &a.kind->payloads[i], &left) ||
            !decode_one(b, &a.kind->payloads[i], &right) || memcmp(&left, &right, sizeof left) != 0)
            bench_fail("the decoders disagree on a payload of '%s'", a.kind->name);
    }
}

static volatile uint64_t consumed;

/* Each decoder is in another file, so the compiler can drop none of its work. */
static double time_decoding(const void *context)
{
    contender self = *(const contender *)context;
    const payload *first = self.kind->payloads, *end = first + self.kind->count;
    decoded out = {0};
    uint64_t sum = 0;
    size_t count = 0;
    double start = bench_now();
    for (; count < DECODES_PER_RUN; count += self.kind->count)
        for (const payload *in = first; in < end; in++) {
            decode_one(self, in, &out);
            sum += out.fields[0] + out.stop.offset;
        }
    consumed = sum;
    return (bench_now() - start) / (double)count;
}

static void compare_shapes(bench_line line, bool is_generated)
{
    for (const shape *kind = shapes; kind < shapes + ETW_COUNT_OF(shapes); kind++) {
        contender ours = {kind, is_generated ? kind->event->decode : NULL,
                          etw_steps_new(&arena, kind->event->layout)};
        contender theirs = {kind, kind->by_hand, NULL};
        if (kind->count == 0)
            bench_fail("the trace has no event of '%s'", kind->name);
        check_agreement(ours, theirs);
        line.input = kind->name;
        bench_report(line, bench_compare((bench_side){time_decoding, &ours},
                                         (bench_side){time_decoding, &theirs}));
    }
}

BENCH_ROW(decoders, 30)
{
    etw_session *session = etw_kit_session_new();
    if (!session || etw_session_add_file(session, bench_trace("net.4.5.2.x64")) != ETW_OK)
        bench_fail("cannot open the trace");
    etw_session_on_other(session, collect, NULL);
    if (etw_session_run(session) != ETW_OK || arena.failed)
        bench_fail("cannot read the trace");
    const char *rival = "a careful hand-written one";
    compare_shapes((bench_line){"A generated decoder", rival, NULL, BENCH_TIME, 1.15, 1}, true);
    compare_shapes((bench_line){"The table decoder", rival, NULL, BENCH_TIME, 3, 1.5}, false);
}
