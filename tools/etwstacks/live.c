#include "live.h"

typedef struct {
    const etwstacks_options *options;
    etw_stacker *stacker;
    bool has_announced;
} profiling;

/* The first tick comes once the logger has been found. */
static bool count_what_is_due(int64_t settled_time, void *context)
{
    profiling *profile = context;
    if (!profile->has_announced && !profile->options->quiet)
        cli_say("profiling the logger '%s'; Ctrl-C shows the result",
                profile->options->live.logger);
    profile->has_announced = true;
    etw_stacker_advance(profile->stacker, settled_time);
    return profile->stacker->status == ETW_OK;
}

etw_status etwstacks_read_live(etw_session *session, const etwstacks_options *options,
                               etw_profiler *profiler)
{
    profiling profile = {options, etw_profiler_stacker(profiler), false};
    etw_status status = cli_read_live(session, &options->live, true, count_what_is_due, &profile);
    etw_status finished = etw_profiler_finish(profiler);
    return status != ETW_OK ? status : finished;
}
