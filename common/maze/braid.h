/* The arena's maze: corridors two cells wide that loop round short walls and open into rooms.
 *
 * It is connected, has no dead ends, and looks the same upside down, so neither half is better. */
#pragma once

#include "common/base/rng.h"
#include "common/maze/grid.h"

void braid_build(struct grid *grid, struct rng *rng);
