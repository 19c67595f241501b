#include "common/bots/autopilot/trail.h"

#include <string.h>

#include "common/base/alloc.h"

void trail_open(struct trail *trail, const struct grid *grid, const struct streets *streets)
{
    *trail = (struct trail){.grid = grid, .streets = streets};
    trail->opens_at = xmalloc(grid->size * sizeof *trail->opens_at);
    for (cell_t cell = 0; cell < grid->size; cell++) {
        trail->opens_at[cell] = grid->walls[cell] ? NEVER_OPENS : 0;
        trail->area += !grid->walls[cell];
    }
    trail->steps_max = trail->area + TRAIL_LENGTH_MIN;
    /* Room for a body, a route to the food and an escape from there. */
    size_t capacity = 3 * (size_t)trail->steps_max;
    trail->cells = xmalloc(capacity * sizeof *trail->cells);
    trail->overwritten = xmalloc(capacity * sizeof *trail->overwritten);
}

void trail_close(struct trail *trail)
{
    free(trail->opens_at);
    free(trail->cells);
    free(trail->overwritten);
    *trail = (struct trail){0};
}

void trail_begin(struct trail *trail, int length)
{
    trail_rewind(trail, 0);
    trail->start = trail->length = length;
}

int trail_steps_astray(const struct trail *trail)
{
    const cell_t *body = trail->cells + trail->count - trail->length;
    for (int i = trail->length - 1; i > 0; i--) {
        if (!streets_lead(trail->streets, body[i - 1], body[i]))
            return i + (body[i] == trail->streets->spare);
    }
    return body[0] == trail->streets->spare;
}

void trail_save(const struct trail *trail, int from, struct path *path)
{
    path->count = trail->count - from;
    assert(path->count <= trail->steps_max);
    memcpy(path->cells, trail->cells + from, path->count * sizeof *path->cells);
}
