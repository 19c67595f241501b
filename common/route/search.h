/* The routing table of a board of any size, built by breadth-first search.
 *
 * Entries are 16 bits, because a large table is as fast as the cache lets it be. The rare longer
 * counts go in a second array. */
#pragma once

#include "common/route/routes.h"

/* What an entry holds if not a count. The negative ones refuse every offer, since it is greater,
 * and back no neighbour, since as unsigned they are greater still. */
enum {
    HOPS_NONE = INT16_MAX,
    HOPS_BLOCKED = -1, /* a wall or an obstacle */
    HOPS_EDGE = -2,    /* the border of a wrapped board */
    HOPS_LONG = -3,    /* see `long_hops` */
};

/* Zeroed, it is ready for walls. The arrays are indexed by cell. */
struct search {
    struct grid grid;
    bool wrapped;
    uint8_t *floor;  /* 1 where there is no wall */
    uint8_t *unseen; /* 1 where the last build found no route, and left HOPS_BLOCKED */
    bool settled;    /* those have since been given HOPS_NONE */
    int16_t *hops;
    int32_t *long_hops; /* NULL unless the last build needed it */
    cell_t *queue;      /* scratch */
};

void search_set_walls(struct search *table, const struct grid *grid, bool wrapped);
void search_build(struct search *table, struct cell_list targets, struct cell_list obstacles);

/* Tells the free cells that have no route from the blocked ones, as repair needs. */
void search_settle(struct search *table);

void search_free(struct search *table);

static inline bool search_is_count(int16_t entry)
{
    return (uint16_t)entry < HOPS_NONE;
}

static inline int search_hops(const struct search *table, cell_t cell)
{
    int16_t entry = table->hops[cell];
    if (UNLIKELY(entry == HOPS_LONG))
        return table->long_hops[cell];
    return search_is_count(entry) ? entry : NO_ROUTE;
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
