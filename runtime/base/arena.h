/* Memory that is freed all at once. A zeroed arena is empty. */
#ifndef ETW_BASE_ARENA_H
#define ETW_BASE_ARENA_H

#include "base/report.h"

typedef struct {
    struct etw_arena_block *blocks;
    uint8_t *next;
    size_t left;
    size_t size; /* bytes held, for callers that keep a budget */
    bool failed; /* some allocation has returned NULL */
} etw_arena;

/* Each returns NULL when out of memory. New memory is zeroed, and aligned to 8 bytes. */
void *etw_arena_alloc(etw_arena *arena, size_t count, size_t size);
void *etw_arena_copy(etw_arena *arena, const void *bytes, size_t size); /* and adds a zero byte */
char *etw_arena_string(etw_arena *arena, const char *text);             /* NULL stays NULL */
char *etw_arena_printf(etw_arena *arena, const char *format, ...) ETW_PRINTF(2, 3);
char *etw_arena_utf16(etw_arena *arena, etw_utf16 text); /* as UTF-8 */
char *etw_arena_text(etw_arena *arena, etw_text text);   /* UTF-8 if valid, else Windows-1252 */

#define ETW_NEW(arena, type) ((type *)etw_arena_alloc(arena, 1, sizeof(type)))
#define ETW_NEW_ARRAY(arena, type, count) ((type *)etw_arena_alloc(arena, count, sizeof(type)))

/* Makes `arena` the owner of all that `from` holds, and leaves that empty. */
void etw_arena_absorb(etw_arena *arena, etw_arena *from);
void etw_arena_free(etw_arena *arena);

#endif
