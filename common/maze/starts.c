#include "common/maze/starts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/maze/ground.h"
#include "common/maze/shares.h"
#include "common/maze/territory.h"

/* A start's cost is its squared distance from where it should ideally be, plus these. */
enum {
    RUN_WANTED = 6,
    SHORT_RUN_COST = 4, /* times the square of the cells missing */
    DEAD_END_COST = 60,
};

struct placer {
    struct maze *maze;
    uint8_t *terrain; /* what earlier starts have claimed is TERRAIN_NONE */
    int run_min;
};

struct choice {
    struct start start;
    int run;
    int cost; /* INT_MAX for no choice */
};

static struct choice rate(const struct placer *placer, struct start start)
{
    int step = placer->maze->grid.offsets[start.heading];
    int run = 0;
    while (run < RUN_WANTED && placer->terrain[start.cell + (run + 1) * step] != TERRAIN_NONE)
        run++;
    if (run < placer->run_min)
        return (struct choice){.cost = INT_MAX};
    bool trapped = placer->terrain[start.cell + run * step] == TERRAIN_BRANCH;
    int missing = RUN_WANTED - run;
    return (struct choice){start, run,
                           missing * missing * SHORT_RUN_COST + trapped * DEAD_END_COST};
}

/* -1 in the latter half of the board, where ties are broken the other way round, so that a maze
 * that looks the same upside down gets starts that do. */
static int half_sign(const struct grid *grid, cell_t cell)
{
    return 2 * cell < grid->size ? 1 : -1;
}

/* The best heading from a cell. */
static struct choice choose_heading(const struct placer *placer, cell_t cell)
{
    static const enum direction preferred[] = {RIGHT, DOWN, LEFT, UP};
    bool mirrored = half_sign(&placer->maze->grid, cell) < 0;
    struct choice best = {.cost = INT_MAX};
    for (int i = 0; i < COUNT_OF(preferred) && placer->terrain[cell] != TERRAIN_NONE; i++) {
        enum direction heading = mirrored ? direction_opposite(preferred[i]) : preferred[i];
        struct choice choice = rate(placer, (struct start){cell, heading});
        if (choice.cost < best.cost)
            best = choice;
    }
    return best;
}

static int cells_apart(const struct grid *grid, cell_t a, cell_t b)
{
    return abs(grid_x(grid, a) - grid_x(grid, b)) + abs(grid_y(grid, a) - grid_y(grid, b));
}

static bool crowds_a_start(const struct maze *maze, cell_t cell)
{
    for (int i = 0; i < maze->start_count; i++) {
        if (cells_apart(&maze->grid, maze->starts[i].cell, cell) < START_GAP_MIN)
            return true;
    }
    return false;
}

static void consider(const struct placer *placer, int x, int y, int distance_cost,
                     struct choice *best)
{
    const struct grid *grid = &placer->maze->grid;
    if (distance_cost >= best->cost || !grid_contains(grid, x, y))
        return;
    struct choice choice = choose_heading(placer, grid_cell(grid, x, y));
    if (choice.cost < best->cost - distance_cost &&
        !crowds_a_start(placer->maze, choice.start.cell)) {
        *best = choice;
        best->cost += distance_cost;
    }
}

/* Looks in ever larger squares around the ideal place, until distance alone costs too much. */
static struct choice choose_near(const struct placer *placer, cell_t ideal)
{
    const struct grid *grid = &placer->maze->grid;
    int x = grid_x(grid, ideal), y = grid_y(grid, ideal);
    int sign = half_sign(grid, ideal);
    struct choice best = {.cost = INT_MAX};
    for (int reach = 0; reach < max_int(grid->width, grid->height) && reach * reach < best.cost;
         reach++) {
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx += abs(dy) == reach ? 1 : 2 * reach)
                consider(placer, x + sign * dx, y + sign * dy, dx * dx + dy * dy, &best);
        }
    }
    return best;
}

static bool claim(struct placer *placer, struct choice choice)
{
    struct maze *maze = placer->maze;
    if (choice.cost == INT_MAX)
        return false;
    maze->starts[maze->start_count++] = choice.start;
    for (int i = 0; i <= choice.run; i++)
        placer->terrain[choice.start.cell + i * maze->grid.offsets[choice.start.heading]] =
            TERRAIN_NONE;
    return true;
}

/* Moves to `first` the cell that is farthest from all those before it. */
static void bring_farthest_forward(const struct grid *grid, cell_t *cells, int first, int count)
{
    int widest = 0;
    for (int i = first; i < count && first > 0; i++) {
        int gap = INT_MAX;
        for (int j = 0; j < first; j++)
            gap = min_int(gap, cells_apart(grid, cells[i], cells[j]));
        if (gap > widest) {
            widest = gap;
            cell_t farthest = cells[i];
            cells[i] = cells[first];
            cells[first] = farthest;
        }
    }
}

/* Lists the marks that have a long enough run, and returns how many. */
static int list_marks(const struct placer *placer, cell_t *marks)
{
    const struct maze *maze = placer->maze;
    int count = 0;
    for (int i = 0; i < maze->mark_count; i++) {
        if (choose_heading(placer, maze->marks[i]).cost != INT_MAX)
            marks[count++] = maze->marks[i];
    }
    return count;
}

/* Each faces away from the others and their runs, if it can. */
static void start_on_marks(struct placer *placer, const cell_t *marks, int count)
{
    struct choice alone[MAZE_STARTS_MAX];
    for (int i = 0; i < count; i++)
        alone[i] = choose_heading(placer, marks[i]);
    for (int i = 0; i < count; i++)
        placer->terrain[marks[i]] = TERRAIN_NONE;
    for (int i = 0; i < count; i++) {
        placer->terrain[marks[i]] = TERRAIN_LOOPED;
        if (!claim(placer, choose_heading(placer, marks[i])))
            claim(placer, alone[i]);
    }
}

/* With marks for all, the map's author knows best: any that a snake can leave is good enough. */
static bool place_on_marks(struct maze *maze, uint8_t *terrain, int count)
{
    struct placer placer = {maze, terrain, .run_min = 1};
    cell_t marks[MAZE_STARTS_MAX];
    int usable = list_marks(&placer, marks);
    if (usable < count)
        return false;
    for (int i = 0; i < count; i++)
        bring_farthest_forward(&maze->grid, marks, i, usable);
    start_on_marks(&placer, marks, count);
    return true;
}

/* Puts a start near the middle of each share of the ground. If it `uses_marks`, those with a long
 * enough run come first, and the shares that are farthest from them get the other starts. */
static bool place_in_shares(struct maze *maze, uint8_t *terrain, int count, bool uses_marks)
{
    /* With no rival, any way out will do. */
    struct placer placer = {maze, terrain, .run_min = count == 1 ? 1 : START_RUN_MIN};
    cell_t places[2 * MAZE_STARTS_MAX] = {0};
    int marked = uses_marks ? list_marks(&placer, places) : 0;
    shares_find_middles(&maze->grid, terrain, count, places + marked);
    maze->start_count = 0;
    start_on_marks(&placer, places, marked);
    for (int i = marked; i < count; i++) {
        if (marked > 0)
            bring_farthest_forward(&maze->grid, places, i, marked + count);
        if (!claim(&placer, choose_near(&placer, places[i])))
            return false;
    }
    return true;
}

/* Too few marks are used only if that is fair: a lone one in a corner, say, is not. */
static bool place_around_marks(struct maze *maze, const uint8_t *terrain, int count)
{
    if (maze->mark_count == 0)
        return false;
    uint8_t *trial = memcpy(xmalloc(maze->grid.size), terrain, maze->grid.size);
    bool placed = place_in_shares(maze, trial, count, true);
    free(trial);
    return placed && territory_balance_percent(maze) >= BALANCE_PERCENT_WANTED;
}

bool starts_place(struct maze *maze, uint8_t *terrain, int count)
{
    maze->start_count = 0;
    return place_on_marks(maze, terrain, count) || place_around_marks(maze, terrain, count) ||
           place_in_shares(maze, terrain, count, false);
}
