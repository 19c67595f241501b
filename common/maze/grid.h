/* A rectangle of free cells and walls, origin at the top left.
 *
 * A cell is an index into row-major arrays that have a one-cell border of wall all round, so that
 * every cell on the board has four neighbours and no step needs a bounds check. */
#pragma once

#include "common/base/util.h"

enum {
    GRID_SIDE_MAX = 2048
};

typedef int32_t cell_t;

/* A corner of the border, which no step from the board reaches. */
enum {
    NO_CELL = 0
};

/* In the order that breaks ties between next hops. */
enum direction {
    UP,
    LEFT,
    RIGHT,
    DOWN,
    NO_DIRECTION
};

#define FOR_EACH_DIRECTION(name) for (enum direction name = UP; (name) < NO_DIRECTION; (name)++)

static inline enum direction direction_opposite(enum direction direction)
{
    return (enum direction)(DOWN - direction);
}

/* "up", "left", "right" or "down". */
const char *direction_name(enum direction direction);

/* The reverse, in any letter case; NO_DIRECTION for any other word. */
enum direction direction_named(const char *name);

struct grid {
    int width, height; /* without the border */
    int stride;        /* width + 2 */
    int size;          /* entries in an array indexed by cell */
    int offsets[4];    /* what a step in each direction adds to a cell */
    uint8_t *walls;    /* 1 for a wall, else 0 */
};

/* Makes a zeroed or used grid an open board of this size. */
void grid_reset(struct grid *grid, int width, int height);
void grid_copy(struct grid *to, const struct grid *from);
void grid_free(struct grid *grid);

static inline cell_t grid_cell(const struct grid *grid, int x, int y)
{
    return (y + 1) * grid->stride + x + 1;
}

static inline int grid_x(const struct grid *grid, cell_t cell)
{
    return cell % grid->stride - 1;
}

static inline int grid_y(const struct grid *grid, cell_t cell)
{
    return cell / grid->stride - 1;
}

static inline bool grid_contains(const struct grid *grid, int x, int y)
{
    return x >= 0 && x < grid->width && y >= 0 && y < grid->height;
}

static inline cell_t grid_step(const struct grid *grid, cell_t cell, enum direction direction)
{
    return cell + grid->offsets[direction];
}

/* Where a step that landed on `border` comes back in, on a board whose edges wrap. */
static inline cell_t grid_wrap(const struct grid *grid, cell_t border, enum direction direction)
{
    int side = direction == UP || direction == DOWN ? grid->height : grid->width;
    return border - side * grid->offsets[direction];
}
