/* How etwcat's time and memory follow the size and shape of a trace. */
#include <stdio.h>

#include "tests/bench/bench.h"

#define DUMP(threads, ...) "etwcat", "--format", "jsonl", "--threads", threads, __VA_ARGS__

BENCH_ROW(linear, 80)
{
    const char *once = bench_long_trace("diaghub", 10, BENCH_PLAIN);
    const char *tenfold = bench_long_trace("diaghub", 100, BENCH_PLAIN);
    bench_report((bench_line){"`etwcat` on ten times the trace, CPU time", "diaghub × 10",
                              "diaghub × 100", BENCH_TIME, 12, 0},
                 bench_compare(BENCH_CPU(DUMP("1", tenfold)), BENCH_CPU(DUMP("1", once))));
    remove(tenfold);
}

BENCH_ROW(kinds, 85)
{
    bench_run(BENCH_COMMAND("many-kinds", "many.etl", "many.man", "20000", "1000000"));
    bench_run(BENCH_COMMAND("many-kinds", "few.etl", "few.man", "20", "1000000"));
    const char *const *many = BENCH_COMMAND(DUMP("1", "--schema", "many.man", "many.etl"));
    const char *const *few = BENCH_COMMAND(DUMP("1", "--schema", "few.man", "few.etl"));
    bench_report((bench_line){"`etwcat` on 20,000 kinds of event, loading their manifest too",
                              "20 kinds", "a million synthetic events", BENCH_TIME, 0, 0},
                 bench_compare((bench_side){bench_cpu_of, many}, (bench_side){bench_cpu_of, few}));
    bench_report_mib((bench_line){.work = "Peak memory, one thread", .input = "those 20,000 kinds"},
                     bench_run(many).peak);
    remove("many.etl");
    remove("few.etl");
}

/* Removes the trace, which is large. */
static void report_memory(const char *trace, const char *input, double limit)
{
    double one = bench_run(BENCH_COMMAND(DUMP("1", trace))).peak;
    double two = bench_run(BENCH_COMMAND(DUMP("2", trace))).peak;
    double eight = bench_run(BENCH_COMMAND(DUMP("8", trace))).peak;
    remove(trace);
    bench_report_mib((bench_line){.work = "Peak memory, one thread", .input = input, .must = limit},
                     one);
    bench_report_mib((bench_line){.work = "Added by a second thread", .input = input, .must = 8},
                     two - one);
    bench_report_mib(
        (bench_line){.work = "Added by each thread, up to 8", .input = input, .must = 8},
        (eight - one) / 7);
}

BENCH_ROW(memory, 90)
{
    report_memory(bench_long_trace("diaghub", 750, BENCH_PLAIN), "diaghub × 750: 5.0 GB", 32);
}

BENCH_ROW(processors, 95)
{
    bench_run(
        BENCH_COMMAND("repeat-trace", bench_trace("diaghub"), "wide.etl", "plain", "2", "256"));
    report_memory("wide.etl", "diaghub on 256 processors", 64);
}
