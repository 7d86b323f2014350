/* --summary, and a filter that keeps few events, against only reading the same trace. */
#include "tests/bench/bench.h"

#define ETWCAT(...)                                                                                \
    BENCH_CPU("etwcat", "--quiet", "--format", "jsonl", "--threads", "1", __VA_ARGS__)

BENCH_ROW(selection, 75)
{
    /* Each event makes up 0.6 to 1% of its trace. */
    static const char *const cases[][2] = {{"diaghub", "ImageID/DbgID_None"},
                                           {"net.4.5.2.x64", "Image/DCStart"}};
    for (size_t i = 0; i < ETW_COUNT_OF(cases); i++) {
        const char *trace = bench_long_trace(cases[i][0], 30, BENCH_PLAIN);
        const char *input = bench_format("%s × 30", cases[i][0]);
        bench_side reading = BENCH_CPU("read-trace", "read", trace, "1");
        bench_report(
            (bench_line){"`etwcat --summary`, CPU time", "reading alone", input, BENCH_TIME, 2, 0},
            bench_compare(ETWCAT("--summary", trace), reading));
        bench_report((bench_line){"`etwcat --event` that keeps 1%, CPU time", "reading alone",
                                  input, BENCH_TIME, 2, 0},
                     bench_compare(ETWCAT("--event", cases[i][1], trace), reading));
    }
}
