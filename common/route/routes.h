/* A routing table: each free cell's hop count and next hop to the nearest of some targets.
 *
 * The table picks its own method for the board's size and the processor, and keeps what it can from
 * one update to the next. One thread uses a table at a time. */
#pragma once

#include "common/maze/grid.h"

enum {
    NO_ROUTE = INT32_MAX
};

struct routes;

struct cell_list {
    const cell_t *cells;
    int count;
};

struct routes *routes_create(void);
void routes_destroy(struct routes *routes);

/* Copies the walls. Call it first, and again whenever they change. */
void routes_set_walls(struct routes *routes, const struct grid *grid, bool wrapped);

/* Routes to `targets` around the walls and `obstacles`. Each list is whole, not a change. Cells may
 * repeat or lie on walls, and a target under an obstacle is no target. */
void routes_update(struct routes *routes, struct cell_list targets, struct cell_list obstacles);

/* NO_ROUTE for walls, obstacles and cells that reach no target. */
int routes_hops(const struct routes *routes, cell_t cell);

/* The way to the neighbour with the fewest hops, also from an obstacle such as a snake's head.
 * NO_DIRECTION on a target, and where no neighbour has a route. */
enum direction routes_next(const struct routes *routes, cell_t cell);

/* The same choice among any four neighbours' counts, for a cell that has `own`. */
static inline enum direction routes_choose(int own, const int neighbours[4])
{
    enum direction best = NO_DIRECTION;
    FOR_EACH_DIRECTION (direction) {
        best = neighbours[direction] < own ? direction : best;
        own = min_int(own, neighbours[direction]);
    }
    return best;
}

/* For tests and benchmarks: the instruction sets that this processor can run, fastest first and
 * NULL past the last, and a table that uses one of them. routes_create takes the first. */
const char *routes_instruction_set_at(int index);
struct routes *routes_create_with(int instruction_set);
