/* The table decoder's fast form: a layout's operations, settled once for each pointer size. Fields
 * that lie side by side become one move, and each step has at most one choice left to make. Like a
 * generated decoder it succeeds whole or fails, and etw_table_decode then says why. */
#ifndef ETW_DECODE_STEPS_H
#define ETW_DECODE_STEPS_H

#include "decode/table.h"

typedef struct etw_steps etw_steps;

/* Returns NULL when out of memory. The layout must outlive the result. */
const etw_steps *etw_steps_new(etw_arena *arena, const etw_layout *layout);

/* `out` needs 8 bytes of room past the struct. */
bool etw_steps_decode(const etw_steps *steps, const uint8_t *payload, size_t size,
                      unsigned pointer_size, void *out, etw_stop *stop);

#endif
