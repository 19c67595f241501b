#include "common/bots/autopilot/shape.h"

#include "common/base/alloc.h"

struct shape_site {
    float walls;      /* beside the cell */
    float remoteness; /* its squared distance from the centre, over the area of the board */
};

void shape_open(struct shape *shape, const struct trail *trail)
{
    const struct grid *grid = trail->grid;
    shape->old_merits = xmalloc(trail->steps_max * sizeof *shape->old_merits);
    shape->sites = xcalloc(grid->size, sizeof *shape->sites);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            cell_t cell = grid_cell(grid, x, y);
            double across = x - (grid->width - 1) / 2.0, down = y - (grid->height - 1) / 2.0;
            shape->sites[cell].remoteness =
                (float)((across * across + down * down) / (grid->width * grid->height));
            FOR_EACH_DIRECTION (direction)
                shape->sites[cell].walls += grid->walls[grid_step(grid, cell, direction)];
        }
    }
}

void shape_close(struct shape *shape)
{
    free(shape->old_merits);
    free(shape->sites);
}

static double site_merit(const struct shape *shape, cell_t cell)
{
    const struct shape_site *site = &shape->sites[cell];
    return site->walls * shape->weights.wall + site->remoteness * shape->weights.remoteness;
}

void shape_begin(struct shape *shape, const struct trail *trail, struct shape_weights weights)
{
    shape->weights = weights;
    shape->old_merits[trail->start] = 0;
    double per_step = 0;
    for (int place = trail->start - 1; place >= 0; place--) {
        cell_t cell = trail->cells[place];
        int younger = 0;
        FOR_EACH_DIRECTION (direction) {
            int opens_at = trail->opens_at[grid_step(trail->grid, cell, direction)];
            younger += (opens_at > trail_time_of(place)) & (opens_at != NEVER_OPENS);
        }
        per_step += younger * weights.body + site_merit(shape, cell);
        shape->old_merits[place] = shape->old_merits[place + 1] + per_step;
    }
}

/* The steps that a neighbour has left if it is older body, else 0: free cells wrap round. */
static inline unsigned steps_shared(int opens_at, int now, unsigned steps_left)
{
    unsigned neighbour_left = (unsigned)opens_at - (unsigned)now;
    return neighbour_left < steps_left ? neighbour_left : 0;
}

double shape_merit(const struct shape *shape, const struct trail *trail)
{
    int tail = trail->count - trail->length;
    int now = trail_now(trail), stride = trail->grid->stride;
    double merit = shape->old_merits[min_int(tail, trail->start)];
    int64_t shared = 0;
    for (int place = max_int(tail, trail->start); place < trail->count; place++) {
        const int32_t *opens_at = &trail->opens_at[trail->cells[place]];
        unsigned left = place - tail + 1;
        shared += steps_shared(opens_at[-1], now, left) + steps_shared(opens_at[1], now, left) +
                  steps_shared(opens_at[-stride], now, left) +
                  steps_shared(opens_at[stride], now, left);
        merit += left * site_merit(shape, trail->cells[place]);
    }
    return merit + (double)shared * shape->weights.body;
}
