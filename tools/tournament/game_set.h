/* A set of game numbers, at one bit a game. */
#pragma once

#include "common/base/alloc.h"

struct game_set {
    uint8_t *bits; /* release with free() */
    int last;      /* the highest number that it can hold */
};

static inline struct game_set game_set_new(int last)
{
    return (struct game_set){xcalloc((size_t)last / 8 + 1, 1), last};
}

static inline bool game_set_has(struct game_set set, int game)
{
    return (set.bits[game / 8] >> (game % 8)) & 1;
}

static inline void game_set_add(struct game_set set, int game)
{
    set.bits[game / 8] |= (uint8_t)(1 << (game % 8));
}
