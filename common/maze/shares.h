/* Cuts a maze's ground into bands, and those into shares with equally many cells. */
#pragma once

#include "common/maze/grid.h"

/* Lists the middle of each of `count` shares, band by band from the top. A middle may be a wall.
 * `terrain` is from ground_find. */
void shares_find_middles(const struct grid *grid, const uint8_t *terrain, int count,
                         cell_t *middles);
