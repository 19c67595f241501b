/* The yardstick for routing: the fastest plain breadth-first search that we know.
 *
 * It is frozen. Making it slower or faster would change the meaning of every ratio. */
#pragma once

#include "common/route/routes.h"

enum {
    BASELINE_NO_ROUTE = UINT16_MAX
};

struct baseline {
    int size, stride;
    uint8_t *floor, *unseen;
    uint16_t *hops;
    uint32_t *queue;
};

struct baseline baseline_open(const struct grid *grid);
void baseline_close(struct baseline *baseline);

/* Builds the whole table, and returns the number of cells reached. */
int baseline_build(struct baseline *baseline, struct cell_list targets, struct cell_list obstacles);
