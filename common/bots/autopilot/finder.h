/* Short paths from the head that know when each body cell will have opened (A*).
 *
 * A cell is reached once, as early as it can be. On the streets that misses no cell; off them it
 * misses those that need the head to mark time. */
#pragma once

#include "common/bots/autopilot/marks.h"
#include "common/bots/autopilot/trail.h"

struct finder {
    struct finder_node *nodes;
    int count;
    int *pending; /* nodes that may yet get nearer without a detour */
    int pending_count;
    struct marks seen;
};

struct finder_goal {
    cell_t cell;
    const int32_t *ranks; /* if set, by cell: any cell ranked as high as `cell` will also do */
    int patience;         /* if set, it allows no more detours once it has seen so many cells */
    bool tail_waits;      /* use only the cells that are free now, and the goal */
};

void finder_open(struct finder *finder, const struct grid *grid);
void finder_close(struct finder *finder);

/* Extends the trail to the goal by at least one step, or leaves it alone and returns false. */
bool finder_extend(struct finder *finder, struct trail *trail, struct finder_goal goal);
