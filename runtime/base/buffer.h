/* Growing memory. A zeroed buffer is empty. */
#ifndef ETW_BASE_BUFFER_H
#define ETW_BASE_BUFFER_H

#include "base/report.h"

/* After a failed allocation nothing more is added, so callers may check `failed` once, at the end.
 */
typedef struct {
    char *bytes;
    size_t size, capacity;
    bool failed;
} etw_buffer;

char *etw_buffer_grow(etw_buffer *buffer, size_t room);

/* Returns the end of the content, with at least `room` bytes free there, or NULL. The caller adds
 * what it wrote to `size`. */
static inline char *etw_buffer_reserve(etw_buffer *buffer, size_t room)
{
    return room < buffer->capacity - buffer->size ? buffer->bytes + buffer->size
                                                  : etw_buffer_grow(buffer, room);
}

void etw_buffer_add(etw_buffer *buffer, const void *bytes, size_t size);
void etw_buffer_add_string(etw_buffer *buffer, const char *text);
void etw_buffer_printf(etw_buffer *buffer, const char *format, ...) ETW_PRINTF(2, 3);

/* The content with a terminator after it, or NULL if an allocation failed. */
char *etw_buffer_string(etw_buffer *buffer);
void etw_buffer_free(etw_buffer *buffer);

/* Makes the malloc'ed array whose pointer is at `array` hold at least `count` items. New items are
 * zeroed. Returns false, with the array unchanged, when out of memory. */
bool etw_grow_array(void *array, size_t *capacity, size_t count, size_t item_size);

#define ETW_GROW(items, capacity, count)                                                           \
    ((count) <= (capacity) || etw_grow_array(&(items), &(capacity), count, sizeof((items)[0])))

#define ETW_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
