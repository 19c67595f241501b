/* The part of the board around one cell, as rows of bits, so that a fill moves a whole row at once.
 *
 * A small board fits whole. Of a large one, a bot sees only this much, so thinking costs the same
 * on any map. A patch holds no pointers, and serves for one tick and the look-ahead from it. */
#pragma once

#include "common/game/world.h"

enum {
    PATCH_WIDTH_MAX = 64,
    PATCH_HEIGHT_MAX = 64,
    PATCH_FOOD_MAX = 256
};

/* A set of the patch's cells. Bit x of rows[y + 1] is the cell (x, y); the outer rows are spare,
 * and let a fill read four rows at a time. */
struct plane {
    uint64_t rows[PATCH_HEIGHT_MAX + 8];
};

struct patch {
    int left, top, width, height;
    bool wraps_across, wraps_down; /* its own edges meet */
    struct plane ground;           /* neither wall nor a hazard that kills outright */
    struct plane poor;             /* ground not worth having: hazard, or about to be walled in */
    struct plane rim;              /* where the board goes on beyond the patch */
    int closes_at_tick;            /* when the poor ground is walled in; 0 for never */
    cell_t food[PATCH_FOOD_MAX];   /* what was in it when it was cut */
    int food_count;
};

/* A cell's place in a plane. A cell outside the patch has no bit, so it is in no plane. */
struct spot {
    int row;
    uint64_t bit;
};

void patch_cut(struct patch *patch, const struct world *world, cell_t centre);

/* The cells of the patch that lie in an area of a board that does not wrap. */
void patch_plane_of(const struct patch *patch, struct area area, struct plane *plane);

/* Makes it the patch of a later step of the closing walls, with the one after that announced. */
void patch_close_in(struct patch *patch, const struct world *world, int steps);

static inline struct spot patch_spot(const struct patch *patch, const struct grid *grid,
                                     cell_t cell)
{
    int x = grid_x(grid, cell) - patch->left;
    int y = grid_y(grid, cell) - patch->top;
    /* On a wrapped board the patch may run over the far edge. */
    x += x < 0 ? grid->width : 0;
    y += y < 0 ? grid->height : 0;
    if (x >= patch->width || y >= patch->height)
        return (struct spot){0};
    return (struct spot){y + 1, (uint64_t)1 << x};
}

static inline void plane_add(struct plane *plane, struct spot spot)
{
    plane->rows[spot.row] |= spot.bit;
}

static inline void plane_remove(struct plane *plane, struct spot spot)
{
    plane->rows[spot.row] &= ~spot.bit;
}

static inline bool plane_has(const struct plane *plane, struct spot spot)
{
    return plane->rows[spot.row] & spot.bit;
}
