/* A hash table from bytes to pointers. A zeroed one is empty. */
#ifndef ETW_BASE_DICT_H
#define ETW_BASE_DICT_H

#include <string.h>

#include "base/arena.h"

typedef struct {
    const void *key; /* the table's own copy, followed by a zero byte. It never moves */
    void *value;
    uint32_t key_size, hash;
} etw_dict_entry;

/* Entries stay in the order in which they were added, so that hashing never decides an output. */
typedef struct {
    etw_dict_entry *entries;
    size_t count, capacity;
    uint32_t *slots; /* index of an entry plus 1, or 0 */
    size_t slot_count;
    uint64_t seed;
    etw_arena keys;
} etw_dict;

/* A key that is a struct must have no padding, or have it zeroed. An entry is valid until the next
 * one is added. */
etw_dict_entry *etw_dict_find(const etw_dict *dict, const void *key, size_t size);

/* Finds the key, or adds it with a NULL value. Returns NULL when out of memory. */
etw_dict_entry *etw_dict_add(etw_dict *dict, const void *key, size_t size);

static inline void *etw_dict_get(const etw_dict *dict, const void *key, size_t size)
{
    const etw_dict_entry *entry = etw_dict_find(dict, key, size);
    return entry ? entry->value : NULL;
}

static inline bool etw_dict_set(etw_dict *dict, const void *key, size_t size, const void *value)
{
    etw_dict_entry *entry = etw_dict_add(dict, key, size);
    if (entry)
        entry->value = (void *)(uintptr_t)value;
    return entry != NULL;
}

/* The bytes that the table holds, for callers that keep a budget. */
size_t etw_dict_memory(const etw_dict *dict);
void etw_dict_free(etw_dict *dict);

/* Folds the 128-bit product of two numbers into 64 bits. */
static inline uint64_t etw_hash_mix(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    __extension__ unsigned __int128 product = (unsigned __int128)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
#else
    uint64_t high =
        (a >> 32) * (b >> 32) + ((a >> 32) * (uint32_t)b >> 32) + ((uint32_t)a * (b >> 32) >> 32);
    return a * b ^ high;
#endif
}

/* A seed that an input cannot know, so that it cannot be built to make keys collide. */
uint64_t etw_hash_seed(const void *owner);
uint64_t etw_hash(uint64_t seed, const void *bytes, size_t size);

#endif
