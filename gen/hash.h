/* FNV-1a. Unlike the hash of tables it is the same on every host, so outputs may depend on it. */
#ifndef ETWGEN_HASH_H
#define ETWGEN_HASH_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t etwgen_hash(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325u;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3u;
    return hash;
}

#endif
