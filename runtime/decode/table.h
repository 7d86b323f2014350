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

#endif
