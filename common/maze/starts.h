/* Places fair starts, each with a lane of its own ahead: on the map's marks, or else spread
 * evenly over the ground. */
#pragma once

#include "common/maze/maze.h"

/* Fills in `count` starts, using up `terrain` from ground_find. False if they do not fit. */
bool starts_place(struct maze *maze, uint8_t *terrain, int count);
