#include "common/maze/ground.h"

#include <string.h>

#include "common/base/alloc.h"

struct region {
    const cell_t *cells;
    int count;
    bool marked;
};

/* Lists the region around `first` in `cells`, which needs room for one more, and sets it seen. */
static int flood(const struct grid *grid, cell_t first, uint8_t *seen, cell_t *cells)
{
    int count = 1;
    cells[0] = first;
    seen[first] = 1;
    for (int i = 0; i < count; i++) {
        cell_t cell = cells[i];
        FOR_EACH_DIRECTION (direction) {
            cell_t next = grid_step(grid, cell, direction);
            cells[count] = next;
            count += !seen[next];
            seen[next] = 1;
        }
    }
    return count;
}

static struct region best_region(const struct maze *maze, int cells_needed, uint8_t *seen,
                                 cell_t *cells)
{
    const struct grid *grid = &maze->grid;
    struct region best = {cells};
    memcpy(seen, grid->walls, grid->size);
    /* Marked starts are tried first, so a region found from any other cell has none. */
    for (int i = -maze->mark_count; i < grid->size; i++) {
        cell_t first = i < 0 ? maze->marks[maze->mark_count + i] : i;
        if (seen[first])
            continue;
        struct region region = {cells, flood(grid, first, seen, cells)};
        region.marked = i < 0 && region.count >= cells_needed;
        if (region.marked == best.marked ? region.count > best.count : region.marked)
            best = region;
        cells += region.count;
    }
    return best;
}

static int looped_neighbours(const struct grid *grid, const uint8_t *terrain, cell_t cell)
{
    return (terrain[cell - grid->stride] == TERRAIN_LOOPED) +
           (terrain[cell - 1] == TERRAIN_LOOPED) + (terrain[cell + 1] == TERRAIN_LOOPED) +
           (terrain[cell + grid->stride] == TERRAIN_LOOPED);
}

/* If the cell is a dead end, retreats from it to the first junction. Returns the cells given up. */
static int prune_branch(const struct grid *grid, uint8_t *terrain, cell_t cell)
{
    int count = 0;
    while (terrain[cell] == TERRAIN_LOOPED && looped_neighbours(grid, terrain, cell) <= 1) {
        terrain[cell] = TERRAIN_BRANCH;
        count++;
        FOR_EACH_DIRECTION (direction) {
            if (terrain[grid_step(grid, cell, direction)] == TERRAIN_LOOPED) {
                cell = grid_step(grid, cell, direction);
                break;
            }
        }
    }
    return count;
}

static void mark_looped(uint8_t *terrain, struct region region)
{
    for (int i = 0; i < region.count; i++)
        terrain[region.cells[i]] = TERRAIN_LOOPED;
}

static void list_ground(struct maze *maze, const uint8_t *terrain)
{
    int looped = 0;
    int branches = maze->looped_count;
    for (cell_t cell = 0; cell < maze->grid.size; cell++) {
        maze->looped[cell] = terrain[cell] == TERRAIN_LOOPED;
        if (terrain[cell] == TERRAIN_LOOPED)
            maze->ground[looped++] = cell;
        else if (terrain[cell] == TERRAIN_BRANCH)
            maze->ground[branches++] = cell;
    }
}

uint8_t *ground_find(struct maze *maze, int cells_needed)
{
    const struct grid *grid = &maze->grid;
    uint8_t *terrain = xmalloc(grid->size);
    maze->ground = xrealloc(maze->ground, grid->size * sizeof *maze->ground);
    maze->looped = xrealloc(maze->looped, grid->size);
    struct region region = best_region(maze, cells_needed, terrain, maze->ground);

    memset(terrain, TERRAIN_NONE, grid->size);
    mark_looped(terrain, region);
    maze->ground_count = maze->looped_count = region.count;
    for (cell_t cell = 0; cell < grid->size; cell++)
        maze->looped_count -= prune_branch(grid, terrain, cell);
    if (maze->looped_count == 0) {
        mark_looped(terrain, region);
        maze->looped_count = region.count;
    }
    list_ground(maze, terrain);
    return terrain;
}
