#include "common/maze/generators.h"

#include "common/maze/braid.h"
#include "common/maze/lattice.h"

enum {
    ROOM_WIDTH_MIN = 6,
    ROOM_HEIGHT_MIN = 5,
    DOOR_WIDTH = 2,
    WALLS_PER_ARCH = 4, /* one wall in this many is open but for a stub at each end */
};

/* The wall between two corners of a room, `step` apart cell to cell, with a way through. */
static void build_room_wall(struct grid *grid, struct rng *rng, cell_t first, cell_t last, int step)
{
    int length = (last - first) / step - 1;
    int between_stubs = length - 2;
    int opening = rng_below(rng, WALLS_PER_ARCH) == 0 ? between_stubs : DOOR_WIDTH;
    if (between_stubs < DOOR_WIDTH)
        return;
    cell_t door = first + (2 + rng_below(rng, between_stubs - opening + 1)) * step;
    lattice_draw(grid, first, last, 1);
    lattice_draw(grid, door, door + (opening - 1) * step, 0);
}

static void build_rooms(struct grid *grid, struct rng *rng)
{
    struct lattice_side across = lattice_side(grid->width, ROOM_WIDTH_MIN);
    struct lattice_side down = lattice_side(grid->height, ROOM_HEIGHT_MIN);
    for (int row = 0; row < down.spans; row++) {
        int top = lattice_line(down, row);
        int bottom = lattice_line(down, row + 1);
        for (int column = 0; column < across.spans; column++) {
            int left = lattice_line(across, column);
            int right = lattice_line(across, column + 1);
            cell_t corner = grid_cell(grid, left, top);
            if (row > 0)
                build_room_wall(grid, rng, corner, grid_cell(grid, right, top), 1);
            if (column > 0)
                build_room_wall(grid, rng, corner, grid_cell(grid, left, bottom), grid->stride);
        }
    }
}

/* Blocks exactly a third of the cells, but never the first or the last. */
static void build_scatter(struct grid *grid, struct rng *rng)
{
    int cells = grid->width * grid->height;
    int walls_left = cells / 3;
    int cells_left = cells - 2;
    for (int y = 0; y < grid->height; y++) {
        for (int x = y == 0; x < grid->width && cells_left > 0; x++) {
            bool wall = rng_below(rng, cells_left--) < walls_left;
            grid->walls[grid_cell(grid, x, y)] = wall;
            walls_left -= wall;
        }
    }
}

static const struct generator generators[] = {
    {"braid", braid_build},
    {"rooms", build_rooms},
    {"scatter", build_scatter},
    {"open", NULL},
};

const struct generator *generator_at(int index)
{
    return index < COUNT_OF(generators) ? &generators[index] : NULL;
}
