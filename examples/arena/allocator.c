/* Logging is best effort: a write that fails does not fail the allocation. */
#include "allocator.h"

#include <stdlib.h>

#include "arena.h"

struct allocator {
    const etw_event_sink *sink;
    size_t capacity, used, blocks; /* the first two in units of `room` */
    max_align_t room[];
};

allocator *allocator_create(const char *name, size_t capacity, const etw_event_sink *sink)
{
    allocator *arena = capacity <= SIZE_MAX / 2 ? malloc(sizeof *arena + capacity) : NULL;
    if (!arena)
        return NULL;
    *arena = (allocator){.sink = sink, .capacity = capacity / sizeof *arena->room};
    arena_create_v0_write(sink, &(arena_create_v0){(uintptr_t)arena, capacity, etw_text_of(name)});
    return arena;
}

void allocator_destroy(allocator *arena)
{
    arena_destroy_v0_write(arena->sink, &(arena_destroy_v0){(uintptr_t)arena});
    free(arena);
}

void *allocator_alloc(allocator *arena, size_t size)
{
    size_t unit = sizeof *arena->room;
    if (size > (arena->capacity - arena->used) * unit)
        return NULL;
    void *block = arena->room + arena->used;
    arena->used += (size + unit - 1) / unit;
    arena->blocks++;
    arena_alloc_v0_write(arena->sink, &(arena_alloc_v0){(uintptr_t)arena, (uintptr_t)block, size});
    return block;
}

void allocator_free(allocator *arena, void *block, size_t size)
{
    arena_free_v0_write(arena->sink, &(arena_free_v0){(uintptr_t)arena, (uintptr_t)block, size});
    if (--arena->blocks == 0)
        arena->used = 0;
}
