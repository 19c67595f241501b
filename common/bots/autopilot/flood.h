/* How far the head is from the next food, which may appear on any free cell.
 *
 * This is the dear half of a route's score, since it floods the board. */
#pragma once

#include "common/bots/autopilot/trail.h"

struct flood {
    int32_t *gates; /* a copy of the trail's opening times, shut behind the flood */
    struct flood_visit *queue;
    int *distances; /* of the free cells, in rising order */
};

/* In steps, allowing for the body cells that open on the way. */
struct reach {
    double mean;
    double spread; /* half the mean difference between two cells: large if some are sealed off */
};

void flood_open(struct flood *flood, const struct grid *grid);
void flood_close(struct flood *flood);

struct reach flood_reach(struct flood *flood, const struct trail *trail);
