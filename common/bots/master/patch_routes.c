#include "common/bots/master/patch_routes.h"

static cell_t cell_of(const struct patch_routes *table, struct spot spot)
{
    return grid_cell(&table->grid, __builtin_ctzll(spot.bit), spot.row - 1);
}

void patch_routes_set_ground(struct patch_routes *table, const struct patch *patch,
                             const struct plane *ground)
{
    struct grid *grid = &table->grid;
    grid_reset(grid, patch->width, patch->height);
    for (int y = 0; y < patch->height; y++) {
        uint8_t *walls = grid->walls + grid_cell(grid, 0, y);
        uint64_t bits = ~ground->rows[y + 1];
        for (int x = 0, width = patch->width; x < width; x++)
            walls[x] = bits >> x & 1;
    }
    if (!table->routes)
        table->routes = routes_create();
    routes_set_walls(table->routes, grid, false);
}

void patch_routes_aim(struct patch_routes *table, const struct plane *targets)
{
    cell_t cells[PATCH_WIDTH_MAX * PATCH_HEIGHT_MAX];
    int count = 0;
    for (int row = 1; row <= table->grid.height; row++)
        for (uint64_t bits = targets->rows[row]; bits; bits &= bits - 1)
            cells[count++] = cell_of(table, (struct spot){row, bits});
    routes_update(table->routes, (struct cell_list){cells, count}, (struct cell_list){0});
}

int patch_routes_hops(const struct patch_routes *table, struct spot spot)
{
    if (!spot.bit)
        return NO_ROUTE;
    cell_t cell = cell_of(table, spot);
    if (!table->grid.walls[cell])
        return routes_hops(table->routes, cell);
    enum direction hop = routes_next(table->routes, cell);
    return hop == NO_DIRECTION ? NO_ROUTE
                               : 1 + routes_hops(table->routes, grid_step(&table->grid, cell, hop));
}

void patch_routes_free(struct patch_routes *table)
{
    routes_destroy(table->routes);
    grid_free(&table->grid);
    *table = (struct patch_routes){0};
}
