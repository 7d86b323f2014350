/* The library on real traces: against the peer, and as events per second. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/bench.h"

BENCH_ROW(peer, 10)
{
    static const char *const names[] = {"diaghub", "net.4.5.x86", "net.4.5.2.x64"};
    const char *peer = getenv("PEER");
    for (size_t i = 0; i < ETW_COUNT_OF(names); i++) {
        bench_line line = {"Read, order, dispatch and decode every field",
                           "snail-server's reader, which decodes no field",
                           names[i],
                           BENCH_RATE,
                           1,
                           2};
        if (!peer || !*peer) {
            bench_report_unmeasured(line, "no PEER");
            continue;
        }
        const char *trace = bench_trace(names[i]);
        double ours, theirs;
        bench_result result =
            bench_compare(BENCH_TIMED(&ours, "read-trace", "generated", trace),
                          BENCH_TIMED(&theirs, "sh", "-c", bench_format("%s \"$0\"", peer), trace));
        if (ours != theirs)
            bench_fail("%s: we count %.0f events, and the peer %.0f", trace, ours, theirs);
        bench_report(line, result);
    }
}

/* In millions of events per second, with half the distance between the quartiles. */
static const char *rate(const double *events, bench_side side)
{
    bench_spread cost = bench_sample(side);
    return bench_format("%.3g ±%.0f%%", *events / cost.median / 1e6,
                        50 * (cost.high - cost.low) / cost.median);
}

static void report_rates(const char *name)
{
    const char *trace = bench_trace(name);
    double events;
    const char *read = rate(&events, BENCH_TIMED(&events, "read-trace", "read", trace));
    const char *generated = rate(&events, BENCH_TIMED(&events, "read-trace", "generated", trace));
    const char *table = rate(&events, BENCH_TIMED(&events, "read-trace", "table", trace));
    const char *const *dump = BENCH_COMMAND("etwcat", "--format", "jsonl", "--threads", "1", trace);
    const char *json = rate(&events, (bench_side){bench_cpu_of, dump});
    bench_run_into("output.jsonl", dump);
    const char *md5sum = rate(&events, BENCH_CPU("md5sum", "output.jsonl"));
    remove("output.jsonl");
    bench_report_rates(bench_format("| %s | %.0f | %s | %s | %s | %s | %s |", name, events, read,
                                    generated, table, json, md5sum));
}

/* The shared traces of over 10,000 events. On smaller ones the rate is that of starting up. */
BENCH_ROW(rates, 200)
{
    static const char *const names[] = {
        "diaghub",       "diaghub.kernel.1",       "diaghub.user_paged.1",
        "DynamicEvents", "ebpforwindows",          "net.4.5.2.x64",
        "net.4.5.x86",   "ShutdownPerfDiagLogger", "TraceLoggingTester",
        "wintracecmd"};
    bench_trace(names[0]);
    bench_report_rates(
        "| Million events/s | Events | Reading alone | Generated decoders | Table "
        "decoder | JSON Lines | `md5sum` of the JSON |\n|---|---|---|---|---|---|---|");
    for (size_t i = 0; i < ETW_COUNT_OF(names); i++)
        report_rates(names[i]);
}
