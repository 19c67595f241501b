/* How evenly a maze's starts share its ground. */
#pragma once

#include "common/maze/maze.h"

enum {
    BALANCE_PERCENT_WANTED = 50
};

/* A start's territory is the cells that it alone can get to first. Returns the smallest as a
 * percentage of the largest; 100 with fewer than two starts. */
int territory_balance_percent(const struct maze *maze);
