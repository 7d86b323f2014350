/* What someone may have meant by a name that matches nothing. */
#ifndef ETW_OUTPUT_SELECT_NEAR_MISSES_H
#define ETW_OUTPUT_SELECT_NEAR_MISSES_H

#include "base/buffer.h"
#include "base/dict.h"

/* Adds up to five of the dict's keys to `out`, nearest first, like "'A', 'B' or 'C'". */
void etw_add_near_misses(etw_buffer *out, const char *pattern, const etw_dict *names);

#endif
