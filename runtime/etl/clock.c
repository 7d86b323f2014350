#include "etl/clock.h"

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

/* rest / period as 64 bits of fraction, rounded up. */
static uint64_t fraction_of(uint64_t rest, uint64_t period)
{
    uint64_t fraction = 0;
    for (int digit = 0; digit < 4; digit++) {
        fraction = fraction << 16 | (rest << 16) / period;
        rest = (rest << 16) % period;
    }
    return fraction + (rest != 0);
}

etw_clock etw_clock_new(int64_t rate, int64_t raw, int64_t time)
{
    uint64_t divisor = common_divisor((uint64_t)rate, ETW_FILETIME_RATE);
    etw_clock clock = {.base_raw = (uint64_t)raw,
                       .base_time = (uint64_t)time,
                       .period = (uint64_t)rate / divisor,
                       .period_time = ETW_FILETIME_RATE / divisor};
    clock.whole = clock.period_time / clock.period;
    clock.fraction = fraction_of(clock.period_time % clock.period, clock.period);
    /* The fraction is too large by under 2^-64, which shows once the sum reaches 1 / period. */
    clock.reach = INT64_MAX / clock.period;
    return clock;
}

int64_t etw_clock_seek(etw_clock *clock, int64_t raw)
{
    int64_t ticks = (int64_t)((uint64_t)raw - clock->base_raw), period = (int64_t)clock->period;
    uint64_t periods = (uint64_t)(ticks / period - (ticks % period < 0));
    clock->base_raw += periods * clock->period;
    clock->base_time += periods * clock->period_time;
    uint64_t rest = (uint64_t)raw - clock->base_raw;
    return (int64_t)(clock->base_time + rest * clock->period_time / clock->period);
}
