/* Evenly spaced lines of wall, on which the `braid` and `rooms` generators build. */
#pragma once

#include "common/maze/grid.h"

/* One side of the board, cut into `spans` stretches of floor by lines one cell thick. */
struct lattice_side {
    int length;
    int spans;
};

/* As many spans as fit, each at least `span_min` cells long, the same seen from either end. */
static inline struct lattice_side lattice_side(int length, int span_min)
{
    int spans = (length + 1) / (span_min + 1);
    bool middle_line_off_centre = spans % 2 == 0 && length % 2 == 0;
    return (struct lattice_side){length, max_int(spans - middle_line_off_centre, 1)};
}

/* The coordinate of a line. Lines 0 and `spans` are the border. */
static inline int lattice_line(struct lattice_side side, int line)
{
    int from_nearer_end = min_int(line, side.spans - line);
    int offset = (from_nearer_end * (side.length + 1) + side.spans / 2) / side.spans;
    return line == from_nearer_end ? offset - 1 : side.length - offset;
}

/* Sets the cells between two in one row or column, both included. */
static inline void lattice_draw(struct grid *grid, cell_t first, cell_t last, uint8_t wall)
{
    int step = last - first < grid->stride ? 1 : grid->stride;
    for (cell_t cell = first; cell <= last; cell += step)
        grid->walls[cell] = wall;
}
