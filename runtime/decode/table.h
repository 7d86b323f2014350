/* The table decoder: runs a layout's operations, and fills the struct that it describes. */
#ifndef ETW_DECODE_TABLE_H
#define ETW_DECODE_TABLE_H

#include "etw/generated.h"
#include "schema/model.h"

/* Room for any event's struct and, behind it, for one element of each array nested in it. */
enum { ETW_SCRATCH_SIZE = ETW_MAX_FIELDS * 96 };

/* Like etw_decode_fn, but on failure too the first `*field_count` members are good. */
etw_status etw_table_decode(const etw_layout *layout, const uint8_t *payload, size_t size,
                            unsigned pointer_size, void *out, etw_stop *stop,
                            uint32_t *field_count);

typedef struct {
    const uint8_t *p;
    size_t len, at;
    unsigned pointer_size;
    uint32_t budget; /* what is left of ETW_MAX_VALUES */
} etw_table_cursor;

/* Takes one of the layout's operations, or a whole run. `*has_ended` is set where the payload
 * ends before an optional field. */
etw_status etw_table_take(const etw_layout *layout, const etw_op *op, etw_table_cursor *c,
                          void *out, bool *has_ended);

#endif
