#include "common/maze/grid.h"

#include <string.h>
#include <strings.h>

#include "common/base/alloc.h"

const char *direction_name(enum direction direction)
{
    static const char *const names[] = {"up", "left", "right", "down"};
    assert(direction < NO_DIRECTION);
    return names[direction];
}

enum direction direction_named(const char *name)
{
    FOR_EACH_DIRECTION (direction) {
        if (strcasecmp(name, direction_name(direction)) == 0)
            return direction;
    }
    return NO_DIRECTION;
}

static void resize(struct grid *grid, int width, int height)
{
    assert(width >= 1 && width <= GRID_SIDE_MAX && height >= 1 && height <= GRID_SIDE_MAX);
    int stride = width + 2;
    int size = stride * (height + 2);
    *grid = (struct grid){
        .width = width,
        .height = height,
        .stride = stride,
        .size = size,
        .offsets = {[UP] = -stride, [LEFT] = -1, [RIGHT] = 1, [DOWN] = stride},
        .walls = size == grid->size ? grid->walls : xrealloc(grid->walls, size),
    };
}

void grid_reset(struct grid *grid, int width, int height)
{
    resize(grid, width, height);
    memset(grid->walls, 1, grid->size);
    for (int y = 0; y < height; y++)
        memset(grid->walls + grid_cell(grid, 0, y), 0, width);
}

void grid_copy(struct grid *to, const struct grid *from)
{
    resize(to, from->width, from->height);
    memcpy(to->walls, from->walls, from->size);
}

void grid_free(struct grid *grid)
{
    free(grid->walls);
    *grid = (struct grid){0};
}
