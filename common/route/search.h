/* The routing table of a board of any size, built by breadth-first search. */
#pragma once

#include "common/route/routes.h"

/* What a cell holds if not a count or NO_ROUTE. Being negative, no offer is better than these, and
 * taken as unsigned, they are worse than any. */
enum {
    HOPS_OBSTACLE = -1,
    HOPS_WALL = -2,
    HOPS_EDGE = -3, /* the border of a wrapped board */
};

/* Zeroed, it is ready for walls. The arrays are indexed by cell. */
struct search {
    struct grid grid;
    bool wrapped;
    uint8_t *floor;  /* 1 where there is no wall */
    uint8_t *unseen; /* 1 where the last build found no route, and left `hops` as it was */
    bool settled;    /* those have since been given NO_ROUTE, so `hops` alone is the table */
    int32_t *hops;
    cell_t *queue; /* scratch */
};

void search_set_walls(struct search *table, const struct grid *grid, bool wrapped);
void search_build(struct search *table, struct cell_list targets, struct cell_list obstacles);
void search_settle(struct search *table);
void search_free(struct search *table);

static inline int search_hops(const struct search *table, cell_t cell)
{
    return table->unseen[cell] || table->hops[cell] < 0 ? NO_ROUTE : table->hops[cell];
}

/* Callers in a hurry pass `wrapped` as a constant. */
static inline ptrdiff_t search_step(const struct search *table, ptrdiff_t cell,
                                    enum direction direction, bool wrapped)
{
    ptrdiff_t stride = table->grid.stride;
    ptrdiff_t next = cell + (ptrdiff_t[]){-stride, -1, 1, stride}[direction];
    if (wrapped && table->hops[next] == HOPS_EDGE)
        return grid_wrap(&table->grid, (cell_t)next, direction);
    return next;
}
