/* Seeded random numbers (SplitMix64), the same on every machine. Not for secrets. */
#pragma once

#include "common/base/util.h"

struct rng {
    uint64_t state;
};

/* Scatters the bits of a number; also serves as a hash. */
static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(struct rng *rng)
{
    return rng_mix(rng->state += 0x9e3779b97f4a7c15U);
}

/* One of many unrelated streams from one seed. */
static inline struct rng rng_seeded(uint64_t seed, uint64_t stream)
{
    return (struct rng){rng_mix(rng_mix(seed + 1) + stream)};
}

/* Uniform in [0, bound), to within bound / 2^32. */
static inline int rng_below(struct rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

/* Uniform in [0, 1). */
static inline double rng_fraction(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}
