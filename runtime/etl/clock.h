/* Turns a trace's raw timestamps into FILETIMEs, exactly, and without a division per record. */
#ifndef ETW_ETL_CLOCK_H
#define ETW_ETL_CLOCK_H

#include "etw/values.h"

#define ETW_FILETIME_RATE 10000000
#define ETW_MAX_CLOCK_RATE INT64_C(1000000000000)

/* `period` raw ticks are exactly `period_time` FILETIME units. Within `reach` ticks after a base
 * that lies on a period's edge, the fixed-point ratio `whole`.`fraction` rounds down correctly. */
typedef struct {
    uint64_t base_raw, base_time, reach;
    uint64_t whole, fraction;
    uint64_t period, period_time;
} etw_clock;

/* `raw` was the clock's reading at `time`. `rate` is from 1 to ETW_MAX_CLOCK_RATE. */
etw_clock etw_clock_new(int64_t rate, int64_t raw, int64_t time);

/* Moves the base to just before `raw`, and converts it. */
int64_t etw_clock_seek(etw_clock *clock, int64_t raw);

static inline uint64_t etw_multiply_high(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    return (uint64_t)(__extension__(unsigned __int128) a * b >> 64);
#else
    uint64_t a_low = (uint32_t)a, b_low = (uint32_t)b;
    uint64_t first = (a >> 32) * b_low + (a_low * b_low >> 32);
    uint64_t second = a_low * (b >> 32) + (uint32_t)first;
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
#endif
}

static inline bool etw_clock_reaches(const etw_clock *clock, int64_t raw)
{
    return (uint64_t)raw - clock->base_raw < clock->reach;
}

static inline int64_t etw_clock_time_in_reach(const etw_clock *clock, int64_t raw)
{
    uint64_t ticks = (uint64_t)raw - clock->base_raw;
    return (int64_t)(clock->base_time + ticks * clock->whole +
                     etw_multiply_high(ticks, clock->fraction));
}

/* A time that does not fit 64 bits wraps around. */
static inline int64_t etw_clock_time(etw_clock *clock, int64_t raw)
{
    return etw_clock_reaches(clock, raw) ? etw_clock_time_in_reach(clock, raw)
                                         : etw_clock_seek(clock, raw);
}

#endif
