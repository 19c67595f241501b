/* The maze generators. The same seed and size give the same maze on every machine. */
#pragma once

#include "common/base/rng.h"
#include "common/maze/grid.h"

struct generator {
    const char *name;
    /* Adds walls to an open grid of any size. NULL adds none. */
    void (*build)(struct grid *grid, struct rng *rng);
};

/* NULL past the last. */
const struct generator *generator_at(int index);
