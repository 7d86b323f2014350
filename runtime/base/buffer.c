#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *etw_buffer_grow(etw_buffer *buffer, size_t room)
{
    bool possible = !buffer->failed && room < SIZE_MAX / 4 && buffer->size < SIZE_MAX / 4;
    size_t capacity = 2 * buffer->size + room + 64;
    char *bytes = possible ? realloc(buffer->bytes, capacity) : NULL;
    if (!bytes) {
        buffer->failed = true;
        buffer->capacity = buffer->size;
        return NULL;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return bytes + buffer->size;
}

void etw_buffer_add(etw_buffer *buffer, const void *bytes, size_t size)
{
    char *end = etw_buffer_reserve(buffer, size);
    if (!end || !size)
        return;
    memcpy(end, bytes, size);
    buffer->size += size;
}

void etw_buffer_add_string(etw_buffer *buffer, const char *text)
{
    etw_buffer_add(buffer, text, strlen(text));
}

void etw_buffer_printf(etw_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *end = etw_buffer_reserve(buffer, length < 0 ? SIZE_MAX : (size_t)length + 1);
    if (!end)
        return;
    va_start(arguments, format);
    vsnprintf(end, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

char *etw_buffer_string(etw_buffer *buffer)
{
    char *end = etw_buffer_reserve(buffer, 1);
    if (!end || buffer->failed)
        return NULL;
    *end = '\0';
    return buffer->bytes;
}

void etw_buffer_free(etw_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (etw_buffer){0};
}

bool etw_grow_array(void *array, size_t *capacity, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / 2 / item_size)
        return false;
    size_t wanted = count > 2 * *capacity ? count : 2 * *capacity;
    char *items;
    memcpy(&items, array, sizeof items);
    items = realloc(items, wanted * item_size);
    if (!items)
        return false;
    memset(items + *capacity * item_size, 0, (wanted - *capacity) * item_size);
    memcpy(array, &items, sizeof items);
    *capacity = wanted;
    return true;
}
