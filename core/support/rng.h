/* The random stream of an attempt: SplitMix64, the same on every machine. */
#pragma once

#include "core/support/hash.h"

typedef struct {
    uint64_t state;
} Rng;

static inline Rng rng_from_seed(uint64_t seed) {
    return (Rng){hash_mix(seed)};
}

static inline uint64_t rng_next(Rng *rng) {
    return hash_mix(rng->state += 0x9e3779b97f4a7c15);
}

/* Uniform in [0, bound), with a bias under bound / 2^32. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound) {
    return (uint32_t)((rng_next(rng) >> 32) * bound >> 32);
}
