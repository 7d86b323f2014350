/* Seeded choices, the same on every system. */
#ifndef TESTS_GEN_PROPERTY_RANDOM_H
#define TESTS_GEN_PROPERTY_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t random_bits(uint64_t *state)
{
    *state += 0x9E3779B97F4A7C15u;
    return (*state ^ *state >> 29) * 0xBF58476D1CE4E5B9u >> 16;
}

static inline unsigned random_below(uint64_t *state, unsigned limit)
{
    return (unsigned)(random_bits(state) % limit);
}

static inline bool one_in(uint64_t *state, unsigned chances)
{
    return random_below(state, chances) == 0;
}

#endif
