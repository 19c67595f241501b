#include "common/maze/shares.h"

#include <string.h>

#include "common/maze/ground.h"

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

static void count_ground(const struct grid *grid, const uint8_t *terrain, int top, int bottom,
                         int *in_row, int *in_column)
{
    memset(in_column, 0, grid->width * sizeof *in_column);
    for (int y = top; y <= bottom; y++) {
        const uint8_t *row = terrain + grid_cell(grid, 0, y);
        int count = 0;
        for (int x = 0; x < grid->width; x++) {
            count += row[x] != TERRAIN_NONE;
            in_column[x] += row[x] != TERRAIN_NONE;
        }
        in_row[y] = count;
    }
}

/* How many bands make each share about square. */
static int band_count(const struct grid *grid, int count)
{
    int bands = 1;
    while (bands < count &&
           (4 * bands + 1) * (4 * bands + 1) * grid->width < 16 * count * grid->height)
        bands++;
    return bands;
}

void shares_find_middles(const struct grid *grid, const uint8_t *terrain, int count,
                         cell_t *middles)
{
    int in_row[GRID_SIDE_MAX] = {0};
    int in_column[GRID_SIDE_MAX] = {0};
    count_ground(grid, terrain, 0, grid->height - 1, in_row, in_column);
    int bands = band_count(grid, count);
    for (int band = 0; band < bands; band++) {
        int first = band * count / bands;
        int shares = (band + 1) * count / bands - first;
        count_ground(grid, terrain, quantile(in_row, grid->height, first, count, true),
                     quantile(in_row, grid->height, first + shares, count, false), in_row,
                     in_column);
        for (int i = 0; i < shares; i++) {
            bool later = 2 * (first + i) >= count;
            int x = quantile(in_column, grid->width, 2 * i + 1, 2 * shares, later);
            int y = quantile(in_row, grid->height, 2 * first + shares, 2 * count, later);
            middles[first + i] = grid_cell(grid, x, y);
        }
    }
}
