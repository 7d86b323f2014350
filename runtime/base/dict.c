#include "base/dict.h"

#include <stdlib.h>

#include "base/buffer.h"

#define ODD_A 0x9E3779B97F4A7C15u
#define ODD_B 0xD6E8FEB86659FD93u

/* Address space randomization supplies the secret, with no system call and no global state. */
uint64_t etw_hash_seed(const void *owner)
{
    char on_stack = 0;
    return etw_hash_mix((uintptr_t)owner ^ ODD_A, (uintptr_t)&on_stack ^ ODD_B);
}

uint64_t etw_hash(uint64_t seed, const void *bytes, size_t size)
{
    const uint8_t *p = bytes;
    uint64_t state = seed * ODD_A + size, low = 0, high = 0;
    for (size_t at = 0; size - at > 16; at += 16)
        state = etw_hash_mix(etw_load_u64(p + at) ^ seed, etw_load_u64(p + at + 8) ^ state);
    if (size >= 8) {
        low = etw_load_u64(p + (size > 16 ? size - 16 : 0));
        high = etw_load_u64(p + size - 8);
    } else if (size >= 4) {
        low = etw_load_u32(p);
        high = etw_load_u32(p + size - 4);
    } else if (size) {
        low = (uint64_t)p[0] << 16 | (uint64_t)p[size / 2] << 8 | p[size - 1];
    }
    return etw_hash_mix(etw_hash_mix(low ^ seed, high ^ state), ODD_B);
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *probe(const etw_dict *dict, const void *key, size_t size, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        uint32_t *slot = &dict->slots[at & (dict->slot_count - 1)];
        if (!*slot)
            return slot;
        const etw_dict_entry *entry = &dict->entries[*slot - 1];
        if (entry->hash == hash && entry->key_size == size &&
            (!size || memcmp(entry->key, key, size) == 0))
            return slot;
    }
}

static bool grow_slots(etw_dict *dict)
{
    size_t slot_count = dict->slot_count ? 2 * dict->slot_count : 16;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    if (!dict->slots)
        dict->seed = etw_hash_seed(slots);
    free(dict->slots);
    dict->slots = slots;
    dict->slot_count = slot_count;
    for (size_t i = 0; i < dict->count; i++) {
        const etw_dict_entry *entry = &dict->entries[i];
        *probe(dict, entry->key, entry->key_size, entry->hash) = (uint32_t)i + 1;
    }
    return true;
}

etw_dict_entry *etw_dict_find(const etw_dict *dict, const void *key, size_t size)
{
    if (!dict->count)
        return NULL;
    uint32_t slot = *probe(dict, key, size, (uint32_t)etw_hash(dict->seed, key, size));
    return slot ? &dict->entries[slot - 1] : NULL;
}

etw_dict_entry *etw_dict_add(etw_dict *dict, const void *key, size_t size)
{
    if (size >= UINT32_MAX || dict->count >= UINT32_MAX / 4)
        return NULL;
    if (2 * dict->count >= dict->slot_count && !grow_slots(dict))
        return NULL;
    uint32_t hash = (uint32_t)etw_hash(dict->seed, key, size), *slot = probe(dict, key, size, hash);
    if (*slot)
        return &dict->entries[*slot - 1];
    const void *copy = etw_arena_copy(&dict->keys, key, size);
    if (!copy || !ETW_GROW(dict->entries, dict->capacity, dict->count + 1))
        return NULL;
    dict->entries[dict->count] = (etw_dict_entry){copy, NULL, (uint32_t)size, hash};
    *slot = (uint32_t)++dict->count;
    return &dict->entries[dict->count - 1];
}

size_t etw_dict_memory(const etw_dict *dict)
{
    return dict->capacity * sizeof *dict->entries + dict->slot_count * sizeof *dict->slots +
           dict->keys.size;
}

void etw_dict_free(etw_dict *dict)
{
    free(dict->entries);
    free(dict->slots);
    etw_arena_free(&dict->keys);
    *dict = (etw_dict){0};
}
