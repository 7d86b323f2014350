/* Ten times an input that is outsized in one respect should cost about ten times. A quadratic step
 * would show as up to a hundred. */
#include <stdio.h>

#include "tests/bench/bench.h"

enum { MOST = 20 }; /* leaves room for sorting, and for tables that outgrow the caches */

typedef struct {
    const char *shape; /* of tests/safety/swell */
    unsigned size;
    const char *what;
} growth;

static const growth SCHEMAS[] = {{"events.man", 5000, "events of a manifest"},
                                 {"layouts.man", 2000, "templates"},
                                 {"providers.man", 300, "providers of a manifest"},
                                 {"fields.man", 200, "arrays in a template"},
                                 {"maps.man", 5000, "labels in a manifest's map"},
                                 {"shared-map.man", 1000, "templates that share as large a map"},
                                 {"clashes.man", 3000, "events and labels of one name"},
                                 {"clashing-providers.man", 300, "providers of one name"},
                                 {"events.mof", 3000, "events in MOF"},
                                 {"providers.mof", 300, "providers in MOF"},
                                 {"fields.mof", 400, "fields in a MOF class"},
                                 {"maps.mof", 5000, "labels in a MOF map"},
                                 {"clashes.mof", 3000, "MOF events of one name"}};

static const growth SCHEMAS_IN_TRACES[] = {
    {"kinds.etl", 20000, "providers with no schema"},
    {"schemas.etl", 6000, "embedded schemas"},
    {"maps.etl", 6000, "embedded maps"},
    {"tracelogging.etl", 6000, "TraceLogging layouts"},
    {"manifests.etl", 3000, "processes, each with a manifest"}};

static const growth PROCESSES[] = {{"processes.etl", 3000, "processes"},
                                   {"reused-pids.etl", 3000, "processes of one pid"},
                                   {"images.etl", 3000, "images in a process"}};

static double generate(const void *file)
{
    bench_run(BENCH_COMMAND("rm", "-rf", "grown"));
    return bench_run(BENCH_COMMAND("etwgen", "generate", "-o", "grown", file)).cpu;
}

static double dump(const void *file)
{
    return bench_run(BENCH_COMMAND("etwcat", "--threads", "1", file)).cpu;
}

static double profile(const void *file)
{
    return bench_run(BENCH_COMMAND("etwstacks", "--threads", "1", file)).cpu;
}

static const char *write_input(const char *shape, unsigned size)
{
    const char *path = bench_format("%u-%s", size, shape);
    bench_run(BENCH_COMMAND("swell", shape, bench_format("%u", size), path));
    return path;
}

static void measure(const char *program, double (*run)(const void *), const growth *inputs,
                    size_t count)
{
    for (const growth *input = inputs; input < inputs + count; input++) {
        const char *once = write_input(input->shape, input->size);
        const char *tenfold = write_input(input->shape, 10 * input->size);
        bench_report((bench_line){bench_format("`%s` on ten times as many, CPU time", program),
                                  bench_format("%u", input->size),
                                  bench_format("%u %s", 10 * input->size, input->what), BENCH_TIME,
                                  MOST, 0},
                     bench_compare((bench_side){run, tenfold}, (bench_side){run, once}));
        remove(once);
        remove(tenfold);
    }
}

BENCH_ROW(schema_growth, 82)
{
    measure("etwgen", generate, SCHEMAS, ETW_COUNT_OF(SCHEMAS));
}

BENCH_ROW(trace_growth, 83)
{
    measure("etwcat", dump, SCHEMAS_IN_TRACES, ETW_COUNT_OF(SCHEMAS_IN_TRACES));
    measure("etwstacks", profile, PROCESSES, ETW_COUNT_OF(PROCESSES));
}
