/* Places fair starts: spread evenly over the ground, each with a lane of its own ahead. */
#pragma once

#include "common/maze/maze.h"

/* Fills in `count` starts, using up `terrain` from ground_find. False if they do not fit. */
bool starts_place(struct maze *maze, uint8_t *terrain, int count);
