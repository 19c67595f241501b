/* Finds the part of a map that a game is played on, and the loops in it. */
#pragma once

#include "common/maze/maze.h"

enum terrain {
    TERRAIN_NONE,   /* a wall, or walled off from the ground */
    TERRAIN_BRANCH, /* leads only to dead ends */
    TERRAIN_LOOPED, /* on or between loops; all the ground, if there is no loop */
};

/* Fills in the maze's ground: its largest region, though one with a marked start and at least
 * `cells_needed` cells comes first. Returns each cell's terrain, to be freed. */
uint8_t *ground_find(struct maze *maze, int cells_needed);
