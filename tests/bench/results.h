/* The results, as the rows' processes hand them to the harness: fixed records in a file. */
#ifndef TESTS_BENCH_RESULTS_H
#define TESTS_BENCH_RESULTS_H

#include <stdio.h>

#include "tests/bench/bench.h"

typedef struct {
    char work[160], against[96], input[96];
    char note[200]; /* why it was not measured, or, with no `work`, a line of the table of rates */
    bench_measure measure;
    double must, goal;
    bench_spread value;
    double ours, theirs;
} bench_entry;

/* Call it before the first row. */
void bench_results_open(void);

/* A malloc'ed array of all that was reported. */
bench_entry *bench_results(size_t *count);

bool bench_reaches(const bench_entry *entry, double target);
void bench_write_markdown(FILE *out, const bench_entry *entries, size_t count);
void bench_write_chart(FILE *out, const bench_entry *entries, size_t count);

/* Ends the current row, and notes in the table that it was not measured. */
_Noreturn void bench_skip(const char *why);

#endif
