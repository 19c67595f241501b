#include "common/route/routes.h"

#include <string.h>

#include "common/base/alloc.h"

struct routes {
    struct grid grid;
    bool wrapped;
    uint8_t *unseen;
    int32_t *hops;
    cell_t *queue;
};

struct routes *routes_create(void)
{
    return xcalloc(1, sizeof(struct routes));
}

void routes_destroy(struct routes *routes)
{
    if (!routes)
        return;
    grid_free(&routes->grid);
    free(routes->unseen);
    free(routes->hops);
    free(routes->queue);
    free(routes);
}

void routes_set_walls(struct routes *routes, const struct grid *grid, bool wrapped)
{
    grid_copy(&routes->grid, grid);
    routes->wrapped = wrapped;
    routes->unseen = xrealloc(routes->unseen, grid->size);
    routes->hops = xrealloc(routes->hops, grid->size * sizeof *routes->hops);
    routes->queue = xrealloc(routes->queue, grid->size * sizeof *routes->queue);
}

static cell_t neighbour(const struct routes *routes, cell_t cell, enum direction direction)
{
    const struct grid *grid = &routes->grid;
    cell_t next = grid_step(grid, cell, direction);
    if (routes->wrapped && !grid_contains(grid, grid_x(grid, next), grid_y(grid, next)))
        return grid_wrap(grid, next, direction);
    return next;
}

void routes_update(struct routes *routes, struct cell_list targets, struct cell_list obstacles)
{
    uint8_t *unseen = routes->unseen;
    cell_t *tail = routes->queue;
    for (cell_t cell = 0; cell < routes->grid.size; cell++) {
        unseen[cell] = !routes->grid.walls[cell];
        routes->hops[cell] = NO_ROUTE;
    }
    for (int i = 0; i < obstacles.count; i++)
        unseen[obstacles.cells[i]] = 0;
    for (int i = 0; i < targets.count; i++) {
        *tail = targets.cells[i];
        tail += unseen[targets.cells[i]];
        unseen[targets.cells[i]] = 0;
    }
    const cell_t *head = routes->queue;
    for (int hops = 0; head < tail; hops++) {
        for (const cell_t *end = tail; head < end; head++) {
            routes->hops[*head] = hops;
            FOR_EACH_DIRECTION (direction) {
                cell_t next = neighbour(routes, *head, direction);
                *tail = next;
                tail += unseen[next];
                unseen[next] = 0;
            }
        }
    }
}

int routes_hops(const struct routes *routes, cell_t cell)
{
    return routes->hops[cell];
}

enum direction routes_next(const struct routes *routes, cell_t cell)
{
    enum direction best = NO_DIRECTION;
    int fewest = routes_hops(routes, cell);
    FOR_EACH_DIRECTION (direction) {
        int hops = routes_hops(routes, neighbour(routes, cell, direction));
        if (hops < fewest) {
            fewest = hops;
            best = direction;
        }
    }
    return best;
}
