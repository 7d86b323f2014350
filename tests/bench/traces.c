/* Makes the benchmark's traces, in other processes so that this one stays small: a child's peak
 * memory counts its parent's. */
#include <stdlib.h>
#include <unistd.h>

#include "tests/bench/results.h"

static bool exists(const char *path)
{
    return access(path, R_OK) == 0;
}

static const char *shared_file(const char *name, const char *ending)
{
    const char *shared = getenv("SHARED");
    const char *path = bench_format("%s/traces/%s%s", shared ? shared : ".", name, ending);
    return exists(path) ? path : NULL;
}

const char *bench_trace(const char *name)
{
    const char *path = bench_format("%s.etl", name), *packed;
    if (exists(path))
        return path;
    if ((packed = shared_file(name, ".etl.xz")) != NULL)
        bench_run_into("unpacked", BENCH_COMMAND("xz", "-dc", packed));
    else if ((packed = shared_file(name, ".etl.zip")) != NULL)
        bench_run_into("unpacked", BENCH_COMMAND("unzip", "-p", packed, "*.etl"));
    else
        bench_skip(bench_format("SHARED has no trace %s", name));
    if (rename("unpacked", path) != 0)
        bench_fail("cannot write %s", path);
    return path;
}

const char *bench_long_trace(const char *name, unsigned copies, bench_form form)
{
    const char *form_name = form == BENCH_PLAIN ? "plain" : "compressed";
    const char *path = bench_format("%s.x%u.%s.etl", name, copies, form_name);
    if (!exists(path))
        bench_run(BENCH_COMMAND("repeat-trace", bench_trace(name), path, form_name,
                                bench_format("%u", copies)));
    return path;
}
