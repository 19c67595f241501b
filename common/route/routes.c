#include "common/route/routes.h"

#include "common/base/alloc.h"
#include "common/route/repair.h"
#include "common/route/wavefront.h"

enum {
    REPAIR_CELLS_MIN = 32 * 32 /* a smaller table is quicker to search again */
};

struct routes {
    bool small; /* which of the two tables is in use */
    int offsets[4];
    struct wavefront wavefront;
    struct search search;
    struct repair repair;
};

const char *routes_instruction_set_at(int index)
{
    const struct wavefront_kernel *kernel = wavefront_kernel_at(index);
    return kernel ? kernel->instruction_set : NULL;
}

struct routes *routes_create_with(int instruction_set)
{
    struct routes *routes = xcalloc(1, sizeof *routes);
    routes->wavefront.kernel = wavefront_kernel_at(instruction_set);
    assert(routes->wavefront.kernel);
    return routes;
}

struct routes *routes_create(void)
{
    return routes_create_with(0);
}

void routes_destroy(struct routes *routes)
{
    if (!routes)
        return;
    wavefront_free(&routes->wavefront);
    search_free(&routes->search);
    repair_free(&routes->repair);
    free(routes);
}

void routes_set_walls(struct routes *routes, const struct grid *grid, bool wrapped)
{
    memcpy(routes->offsets, grid->offsets, sizeof routes->offsets);
    routes->small = !wrapped && max_int(grid->width, grid->height) <= WAVEFRONT_SIDE_MAX;
    if (routes->small) {
        wavefront_set_walls(&routes->wavefront, grid);
    } else {
        search_set_walls(&routes->search, grid, wrapped);
        repair_reset(&routes->repair, grid->size);
    }
}

void routes_update(struct routes *routes, struct cell_list targets, struct cell_list obstacles)
{
    if (routes->small)
        wavefront_build(&routes->wavefront, targets, obstacles);
    else if (routes->search.grid.size < REPAIR_CELLS_MIN ||
             !repair_update(&routes->repair, &routes->search, targets, obstacles))
        search_build(&routes->search, targets, obstacles);
}

int routes_hops(const struct routes *routes, cell_t cell)
{
    return routes->small ? wavefront_hops(&routes->wavefront, cell)
                         : search_hops(&routes->search, cell);
}

enum direction routes_next(const struct routes *routes, cell_t cell)
{
    const struct search *search = &routes->search;
    int neighbours[4];
    FOR_EACH_DIRECTION (direction) {
        neighbours[direction] =
            routes->small ? wavefront_hops(&routes->wavefront, cell + routes->offsets[direction])
                          : search_hops(search, search_step(search, cell, direction, true));
    }
    return routes_choose(routes_hops(routes, cell), neighbours);
}
