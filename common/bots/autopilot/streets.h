/* One-way streets that cannot trap a snake.
 *
 * The board is covered by small clockwise rings, and where two rings run side by side a junction
 * lets the snake change over. Two cells that share one exit then share both, so a body that lies
 * along the streets always has a move and a route to every cell; docs/autopilot.md has the proof.
 *
 * A board with an odd number of cells leaves one off the rings. That spare can stand in for its
 * twin, which lies between the same two cells. */
#pragma once

#include "common/maze/grid.h"

/* Zeroed, it is ready to be laid. */
struct streets {
    cell_t (*exits)[2]; /* along the cell's ring; then across a junction, or NO_CELL */
    cell_t twin, spare; /* both NO_CELL on an even board */
};

/* False unless the streets join up all the free cells; they are then of no use. */
bool streets_lay(struct streets *streets, const struct grid *grid);

void streets_free(struct streets *streets);

static inline bool streets_lead(const struct streets *streets, cell_t from, cell_t to)
{
    return streets->exits[from][0] == to || streets->exits[from][1] == to;
}

/* The cell on the streets that this one is, or stands in for. */
static inline cell_t streets_place(const struct streets *streets, cell_t cell)
{
    return cell == streets->spare ? streets->twin : cell;
}
