/* An arena allocator that logs what it does, through the writers generated from arena.man. */
#ifndef ALLOCATOR_H
#define ALLOCATOR_H

#include <etw/writer.h>

typedef struct allocator allocator;

/* The sink must outlive the arena. On Windows, its function would be etw_event_write. */
allocator *allocator_create(const char *name, size_t capacity, const etw_event_sink *sink);
void allocator_destroy(allocator *arena);

/* Returns NULL when the arena is full. */
void *allocator_alloc(allocator *arena, size_t size);

/* The room comes back only when every block is free. */
void allocator_free(allocator *arena, void *block, size_t size);

#endif
