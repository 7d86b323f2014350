/* The parts of the property test. */
#ifndef TESTS_GEN_PROPERTY_PROPERTY_H
#define TESTS_GEN_PROPERTY_PROPERTY_H

#include "base/buffer.h"
#include "etw/writer.h"

/* An event's typed functions, which cases.lua wraps. */
typedef struct {
    const etw_descriptor *descriptor;
    etw_decode_fn *decode;
    /* Reads each array with its accessors, builds it anew, and encodes the whole. */
    etw_status (*encode)(void *fields, unsigned pointer_size, void *payload, size_t capacity,
                         size_t *size);
} property_case;

/* It ends with a NULL descriptor. */
extern const property_case property_cases[];

/* Room for an array, until the event is encoded. */
void *property_room(size_t size);

void property_check(bool holds, const char *what);

/* Fills `payload` with random values. Returns whether they are what a writer would make of them,
 * and so must decode whole. */
bool property_payload(uint64_t *seed, const etw_layout *layout, unsigned pointer_size,
                      etw_buffer *payload);

/* Whether two layouts agree in all but where their members lie. */
bool property_same_layout(const etw_layout *a, const etw_layout *b);

/* Whether two structs hold the same values, and their views the same parts of the payload. */
bool property_same_values(const etw_layout *a, const void *a_fields, const etw_layout *b,
                          const void *b_fields);

#endif
