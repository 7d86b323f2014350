#include "tests/bench/results.h"

#include <stdlib.h>

/* The rows' processes inherit it, and share its position. */
static FILE *results;

void bench_results_open(void)
{
    results = tmpfile();
    if (!results)
        bench_fail("cannot make a temporary file");
    setvbuf(results, NULL, _IONBF, 0);
}

static void add(const bench_entry *entry)
{
    if (fwrite(entry, sizeof *entry, 1, results) != 1)
        bench_fail("cannot write a result");
}

bench_entry *bench_results(size_t *count)
{
    fseek(results, 0, SEEK_END);
    *count = (size_t)ftell(results) / sizeof(bench_entry);
    bench_entry *entries = calloc(*count + 1, sizeof *entries);
    rewind(results);
    if (!entries || fread(entries, sizeof *entries, *count, results) != *count)
        bench_fail("cannot read the results");
    return entries;
}

static bench_entry entry_for(bench_line line, const char *note)
{
    bench_entry entry = {.measure = line.measure, .must = line.must, .goal = line.goal};
    snprintf(entry.work, sizeof entry.work, "%s", line.work ? line.work : "");
    snprintf(entry.against, sizeof entry.against, "%s", line.against ? line.against : "");
    snprintf(entry.input, sizeof entry.input, "%s", line.input ? line.input : "");
    snprintf(entry.note, sizeof entry.note, "%s", note);
    return entry;
}

void bench_report(bench_line line, bench_result result)
{
    bench_entry entry = entry_for(line, "");
    bench_spread ratio = result.ratio;
    entry.value = line.measure == BENCH_RATE
                      ? (bench_spread){1 / ratio.median, 1 / ratio.high, 1 / ratio.low}
                      : ratio;
    entry.ours = result.ours;
    entry.theirs = result.theirs;
    fprintf(stderr, "  %10.2f  %s: %s\n", entry.value.median, entry.work, entry.input);
    add(&entry);
}

void bench_report_mib(bench_line line, double mib)
{
    line.measure = BENCH_MIB;
    bench_report(line, (bench_result){.ratio = {mib, mib, mib}});
}

void bench_report_unmeasured(bench_line line, const char *why)
{
    bench_entry entry = entry_for(line, why);
    add(&entry);
}

void bench_report_rates(const char *markdown_row)
{
    bench_report_unmeasured((bench_line){0}, markdown_row);
}

bool bench_reaches(const bench_entry *entry, double target)
{
    return entry->measure == BENCH_RATE ? entry->value.median >= target
                                        : entry->value.median <= target;
}
