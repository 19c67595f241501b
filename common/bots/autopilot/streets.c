#include "common/bots/autopilot/streets.h"

#include <string.h>

#include "common/base/alloc.h"

static bool is_uncovered(const struct streets *streets, const struct grid *grid, cell_t cell)
{
    return !grid->walls[cell] && streets->exits[cell][0] == NO_CELL;
}

/* The offset to the left of a cell's step along its ring, which is the ring's outside. */
static int outward(const struct streets *streets, const struct grid *grid, cell_t cell)
{
    int step = streets->exits[cell][0] - cell;
    if (abs(step) == 1)
        return -step * grid->stride;
    return step > 0 ? 1 : -1;
}

static void lay_blocks(struct streets *streets, const struct grid *grid, int left, int top)
{
    for (int y = top; y + 1 < grid->height; y += 2) {
        for (int x = left; x + 1 < grid->width; x += 2) {
            cell_t corner = grid_cell(grid, x, y);
            cell_t ring[4] = {corner, corner + 1, corner + 1 + grid->stride, corner + grid->stride};
            if (grid->walls[ring[0]] | grid->walls[ring[1]] | grid->walls[ring[2]] |
                grid->walls[ring[3]])
                continue;
            for (int i = 0; i < 4; i++)
                streets->exits[ring[i]][0] = ring[(i + 1) % 4];
        }
    }
}

/* Bends the step from a cell outward through two cells that no ring has yet. */
static bool bulge(struct streets *streets, const struct grid *grid, cell_t from)
{
    cell_t to = streets->exits[from][0];
    int side = outward(streets, grid, from);
    if (!is_uncovered(streets, grid, from + side) || !is_uncovered(streets, grid, to + side))
        return false;
    streets->exits[from][0] = from + side;
    streets->exits[from + side][0] = to + side;
    streets->exits[to + side][0] = to;
    return true;
}

static void widen_rings(struct streets *streets, const struct grid *grid)
{
    for (cell_t start = 0; start < grid->size; start++) {
        cell_t end = streets->exits[start][0];
        for (cell_t cell = start; end != NO_CELL && cell != end;) {
            if (!bulge(streets, grid, cell))
                cell = streets->exits[cell][0];
        }
    }
}

/* Where a ring turns left, the fourth cell of that square may be the spare. */
static void seek_spare(struct streets *streets, const struct grid *grid, cell_t from)
{
    cell_t twin = streets->exits[from][0];
    int side = outward(streets, grid, from);
    if (is_uncovered(streets, grid, from + side) && streets->exits[twin][0] == twin + side) {
        streets->twin = twin;
        streets->spare = from + side;
    }
}

static void seek_junction(struct streets *streets, const struct grid *grid, cell_t from)
{
    cell_t to = streets->exits[from][0];
    int side = outward(streets, grid, from);
    if (streets->exits[to + side][0] != from + side)
        return;
    /* No street may run both ways, since a snake cannot turn back. */
    if (streets_lead(streets, from + side, from) || streets_lead(streets, to, to + side))
        return;
    streets->exits[from][1] = from + side;
    streets->exits[to + side][1] = to;
}

/* How many cells the streets reach from one that is on them. */
static int count_reached(const struct streets *streets, const struct grid *grid, cell_t start)
{
    cell_t *queue = xmalloc(grid->size * sizeof *queue);
    bool *seen = xcalloc(grid->size, sizeof *seen);
    int count = 0;
    queue[count++] = start;
    seen[start] = seen[NO_CELL] = true;
    for (int i = 0; i < count; i++) {
        for (int way = 0; way < 2; way++) {
            cell_t next = streets->exits[queue[i]][way];
            if (!seen[next])
                queue[count++] = next;
            seen[next] = true;
        }
    }
    free(seen);
    free(queue);
    return count;
}

static bool lay_aligned(struct streets *streets, const struct grid *grid, int left, int top)
{
    memset(streets->exits, 0, grid->size * sizeof *streets->exits);
    streets->twin = streets->spare = NO_CELL;
    lay_blocks(streets, grid, left, top);
    widen_rings(streets, grid);

    cell_t start = NO_CELL;
    int free_count = 0;
    for (cell_t cell = 0; cell < grid->size; cell++) {
        free_count += !grid->walls[cell];
        if (streets->exits[cell][0] == NO_CELL)
            continue;
        start = cell;
        seek_spare(streets, grid, cell);
        seek_junction(streets, grid, cell);
    }
    streets->exits[streets->spare][0] = streets->exits[streets->twin][0];
    return start != NO_CELL &&
           count_reached(streets, grid, start) + (streets->spare != NO_CELL) == free_count;
}

bool streets_lay(struct streets *streets, const struct grid *grid)
{
    streets->exits = xrealloc(streets->exits, grid->size * sizeof *streets->exits);
    const uint8_t *first_free = memchr(grid->walls, 0, grid->size);
    if (!first_free)
        return false;
    /* Blocks that start at the first free cell are the likeliest to fit. */
    cell_t first = (cell_t)(first_free - grid->walls);
    for (int shift = 0; shift < 4; shift++) {
        int left = (grid_x(grid, first) + shift) % 2;
        int top = (grid_y(grid, first) + shift / 2) % 2;
        if (lay_aligned(streets, grid, left, top))
            return true;
    }
    return false;
}

void streets_free(struct streets *streets)
{
    free(streets->exits);
    *streets = (struct streets){0};
}
