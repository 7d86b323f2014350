/* etwstacks: its time against dumping the same trace, and its memory on a longer one. */
#include "tests/bench/bench.h"

#define PROFILE(of, trace) "etwstacks", "--quiet", "--threads", "1", "--of", of, trace
#define DUMP(trace) "etwcat", "--quiet", "--format", "jsonl", "--threads", "1", trace

static void compare_time(const char *of, const char *input, const char *trace)
{
    bench_report((bench_line){bench_format("`etwstacks --of %s`, CPU time", of),
                              "`etwcat` to JSON Lines", input, BENCH_TIME, 3, 0},
                 bench_compare(BENCH_CPU(PROFILE(of, trace)), BENCH_CPU(DUMP(trace))));
}

BENCH_ROW(profile, 80)
{
    static const char *const names[] = {"net.4.5.2.x64", "net.4.5.x86"};
    static const char *const measures[] = {"cpu", "allocations"};
    for (size_t i = 0; i < ETW_COUNT_OF(names); i++) {
        const char *once = bench_long_trace(names[i], 1, BENCH_PLAIN);
        const char *longer = bench_long_trace(names[i], 10, BENCH_PLAIN);
        const char *input = bench_format("%s × 10", names[i]), *of = measures[i];
        compare_time(of, names[i], bench_trace(names[i]));
        compare_time(of, input, longer);
        bench_report((bench_line){bench_format("`etwstacks --of %s`, peak memory", of),
                                  "a tenth of the trace", input, BENCH_MEMORY, 1.5, 0},
                     bench_compare(BENCH_PEAK(PROFILE(of, longer)), BENCH_PEAK(PROFILE(of, once))));
    }
}
