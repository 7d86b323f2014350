/* etwcat's other outputs and Lua, each against JSON Lines of the same trace. */
#include <stdio.h>

#include "base/file.h"
#include "tests/bench/bench.h"

static void compare(const char *work, const char *trace, bench_side side)
{
    bench_report((bench_line){work, "JSON Lines", "net.4.5.2.x64", BENCH_TIME, 0, 0},
                 bench_compare(side, BENCH_CPU("etwcat", "-q", "-j1", trace)));
}

BENCH_ROW(tables, 66)
{
    static const char script[] = "local n = {}\n"
                                 "function on_event(e)\n"
                                 "  local name = e.event or e.guid\n"
                                 "  n[name] = (n[name] or 0) + (e.fields.TransferSize or 1)\n"
                                 "end\n";
    const char *trace = bench_trace("net.4.5.2.x64");
    if (etw_write_file("sum.lua", script, sizeof script - 1, &(etw_reporter){0}) != ETW_OK)
        bench_fail("cannot write sum.lua");
    compare("`etwcat --where` on a field, CPU time", trace,
            BENCH_CPU("etwcat", "-q", "-j1", "--where", "fields.TransferSize > 4096", trace));
    compare("`etwcat --script` that sums a field by event, CPU time", trace,
            BENCH_CPU("etwcat", "-q", "-j1", "--script", "sum.lua", trace));
    compare("`etwcat --format csv`, CPU time", trace,
            BENCH_CPU("etwcat", "-q", "-j1", "--format", "csv", trace));
    compare("`etwcat --format sqlite`, CPU time", trace,
            BENCH_CPU("etwcat", "-q", "-j1", "--format", "sqlite", "-o", "trace.db", trace));
    remove("trace.db");
    remove("sum.lua");
}
