#include "common/maze/starts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/maze/ground.h"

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

static bool crowds_a_start(const struct maze *maze, int x, int y)
{
    for (int i = 0; i < maze->start_count; i++) {
        cell_t cell = maze->starts[i].cell;
        if (abs(grid_x(&maze->grid, cell) - x) + abs(grid_y(&maze->grid, cell) - y) < START_GAP_MIN)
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
    if (choice.cost < best->cost - distance_cost && !crowds_a_start(placer->maze, x, y)) {
        *best = choice;
        best->cost += distance_cost;
    }
}

/* Looks in ever larger squares around the ideal place, until distance alone costs too much. */
static struct choice choose_near(const struct placer *placer, int x, int y)
{
    const struct grid *grid = &placer->maze->grid;
    int sign = half_sign(grid, grid_cell(grid, x, y));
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

/* The index at which the running total of `counts` passes `parts` in `whole` of their sum. Where
 * that falls between two, it is the earlier or the `later`. */
static int quantile(const int *counts, int length, int parts, int whole, bool later)
{
    int64_t sum = 0;
    for (int i = 0; i < length; i++)
        sum += counts[i];
    int index = 0;
    for (int64_t total = counts[0]; index < length - 1 && total * whole < sum * parts + later;)
        total += counts[++index];
    return index;
}

static void count_ground(const struct placer *placer, int top, int bottom, int *in_row,
                         int *in_column)
{
    const struct grid *grid = &placer->maze->grid;
    memset(in_column, 0, grid->width * sizeof *in_column);
    for (int y = top; y <= bottom; y++) {
        const uint8_t *row = placer->terrain + grid_cell(grid, 0, y);
        int count = 0;
        for (int x = 0; x < grid->width; x++) {
            count += row[x] != TERRAIN_NONE;
            in_column[x] += row[x] != TERRAIN_NONE;
        }
        in_row[y] = count;
    }
}

/* How many rows of starts leave each with a share of the board that is about square. */
static int band_count(const struct grid *grid, int count)
{
    int bands = 1;
    while (bands < count &&
           (4 * bands + 1) * (4 * bands + 1) * grid->width < 16 * count * grid->height)
        bands++;
    return bands;
}

/* Cuts the ground into bands, and those into equal shares, and lists the middle of each share. */
static void find_ideal_places(const struct placer *placer, int count, cell_t *places)
{
    const struct grid *grid = &placer->maze->grid;
    int in_row[GRID_SIDE_MAX] = {0};
    int in_column[GRID_SIDE_MAX] = {0};
    count_ground(placer, 0, grid->height - 1, in_row, in_column);
    int bands = band_count(grid, count);
    for (int band = 0; band < bands; band++) {
        int first = band * count / bands;
        int shares = (band + 1) * count / bands - first;
        count_ground(placer, quantile(in_row, grid->height, first, count, true),
                     quantile(in_row, grid->height, first + shares, count, false), in_row,
                     in_column);
        for (int i = 0; i < shares; i++) {
            bool later = 2 * (first + i) >= count;
            int x = quantile(in_column, grid->width, 2 * i + 1, 2 * shares, later);
            int y = quantile(in_row, grid->height, 2 * first + shares, 2 * count, later);
            places[first + i] = grid_cell(grid, x, y);
        }
    }
}

static bool spread(struct placer *placer, int count)
{
    const struct grid *grid = &placer->maze->grid;
    cell_t places[MAZE_STARTS_MAX] = {0};
    find_ideal_places(placer, count, places);
    for (int i = 0; i < count; i++) {
        if (!claim(placer, choose_near(placer, grid_x(grid, places[i]), grid_y(grid, places[i]))))
            return false;
    }
    return true;
}

static int hops_apart(const struct grid *grid, cell_t a, cell_t b)
{
    return abs(grid_x(grid, a) - grid_x(grid, b)) + abs(grid_y(grid, a) - grid_y(grid, b));
}

/* Moves to `first` the mark that is farthest from all those before it. */
static void bring_farthest_forward(const struct grid *grid, cell_t *marks, int first, int count)
{
    int widest = 0;
    for (int i = first; i < count && first > 0; i++) {
        int gap = INT_MAX;
        for (int j = 0; j < first; j++)
            gap = min_int(gap, hops_apart(grid, marks[i], marks[j]));
        if (gap > widest) {
            widest = gap;
            cell_t farthest = marks[i];
            marks[i] = marks[first];
            marks[first] = farthest;
        }
    }
}

/* The map's author knows best, so any mark that a snake can leave is good enough. Changes nothing
 * unless there are marks for all: a mix of chosen and automatic starts would not be fair. */
static bool use_marks(struct maze *maze, uint8_t *terrain, int count)
{
    struct placer placer = {maze, terrain, .run_min = 1};
    cell_t marks[MAZE_STARTS_MAX];
    int usable = 0;
    for (int i = 0; i < maze->mark_count; i++) {
        if (choose_heading(&placer, maze->marks[i]).cost != INT_MAX)
            marks[usable++] = maze->marks[i];
    }
    if (usable < count)
        return false;
    struct choice alone[MAZE_STARTS_MAX];
    for (int i = 0; i < count; i++) {
        bring_farthest_forward(&maze->grid, marks, i, usable);
        alone[i] = choose_heading(&placer, marks[i]);
    }
    for (int i = 0; i < count; i++)
        terrain[marks[i]] = TERRAIN_NONE;
    for (int i = 0; i < count; i++) {
        terrain[marks[i]] = TERRAIN_LOOPED;
        if (!claim(&placer, choose_heading(&placer, marks[i])))
            claim(&placer, alone[i]);
    }
    return true;
}

bool starts_place(struct maze *maze, uint8_t *terrain, int count)
{
    /* With no rival, any way out will do. */
    struct placer placer = {maze, terrain, .run_min = count == 1 ? 1 : START_RUN_MIN};
    maze->start_count = 0;
    return count == 0 || use_marks(maze, terrain, count) || spread(&placer, count);
}
