/* A 64-bit hash. Test keys and seeds are made from it and stored, so it must never change. */
#pragma once

#include <stdint.h>

/* A bijection that spreads every bit over the word (the SplitMix64 finaliser). */
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/* Folds `value` into `hash`. The order of the values matters. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return hash_mix(hash_mix(hash + 0x9e3779b97f4a7c15) ^ value);
}
