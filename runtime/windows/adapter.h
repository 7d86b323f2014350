/* Between EVENT_RECORD and etw_record. */
#ifndef ETW_WINDOWS_ADAPTER_H
#define ETW_WINDOWS_ADAPTER_H

#include "etl/clock.h"
#include "etw/live.h"
#include "windows/win32.h"

/* Turns the timestamps of one logger into UTC. A zeroed one takes them for UTC already. */
typedef struct {
    int64_t rate;       /* raw ticks a second */
    int64_t first_time; /* if not 0, the clock waits for the first event, which was at this time */
    etw_clock clock;
} etw_win_clock;

/* `win` gives the present time for a real-time logger, and may be NULL. Returns false if the
 * header gives no usable rate. */
bool etw_win_clock_init(etw_win_clock *clock, const etw_win32 *win, const etw_win_logfile *opened);

void etw_win_adapt(const etw_win_record *event, etw_win_clock *clock, etw_record *record);

/* For TDH. The result is a view into the record. */
etw_win_record etw_win_record_of(const etw_record *record);

#endif
