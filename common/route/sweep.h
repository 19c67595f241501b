/* A routing table built the way routers would: each cell asks its four neighbours for their hop
 * counts and keeps the best, in passes over the grid in row order, until a pass changes nothing.
 *
 * A pass skips the cells that have no better offer waiting, which changes only its cost. */
#pragma once

#include "common/route/routes.h"

/* Zeroed, it is ready to begin. */
struct sweep {
    int32_t *hops; /* indexed by cell; negative on walls */
    int stride;
    uint64_t *due;              /* a bit for each cell with a better offer waiting... */
    uint64_t *due_words;        /* ...and one for each word of those that has any */
    cell_t first_due, last_due; /* where the next pass starts, and must at least get to */
    int passes;                 /* made so far, including a last one that changed nothing */
    bool finished;
};

/* Only the goal, which must be free, has a count. */
void sweep_begin(struct sweep *sweep, const struct grid *grid, cell_t goal);

/* Makes one pass, unless it has finished. Returns how many cells changed. */
int sweep_pass(struct sweep *sweep);

static inline int sweep_hops(const struct sweep *sweep, cell_t cell)
{
    return sweep->hops[cell] < 0 ? NO_ROUTE : sweep->hops[cell];
}

void sweep_free(struct sweep *sweep);
