#include "common/bots/autopilot/score.h"

#include <string.h>

#include "common/base/alloc.h"

struct scorer_visit {
    cell_t cell;
    int steps;
};

void scorer_open(struct scorer *scorer, const struct grid *grid)
{
    scorer->gates = xmalloc(grid->size * sizeof *scorer->gates);
    scorer->queue = xmalloc(grid->size * sizeof *scorer->queue);
}

void scorer_close(struct scorer *scorer)
{
    free(scorer->gates);
    free(scorer->queue);
}

/* The mean steps to a free cell, where the next food may appear. */
static double mean_distance(struct scorer *scorer, const struct trail *trail)
{
    int32_t *gates = memcpy(scorer->gates, trail->opens_at, trail->grid->size * sizeof *gates);
    struct scorer_visit *queue = scorer->queue;
    int now = trail_now(trail);
    int free_count = trail->area - trail->length;
    int unreached = free_count;
    int64_t total = 0;
    int count = 0;
    queue[count++] = (struct scorer_visit){trail_head(trail), 0};
    for (int i = 0; i < count && unreached > 0; i++) {
        int steps = queue[i].steps + 1;
        for (int way = 0; way < trail_exit_count(trail); way++) {
            cell_t cell = trail_exit(trail, queue[i].cell, way);
            int opens_at = gates[cell];
            if (opens_at > now + steps)
                continue;
            gates[cell] = NEVER_OPENS;
            queue[count++] = (struct scorer_visit){cell, steps};
            unreached -= opens_at <= now;
            total += opens_at <= now ? steps : 0;
        }
    }
    return (double)(total + (int64_t)unreached * trail->length) / max_int(free_count, 1);
}

static int perimeter(const struct trail *trail)
{
    int now = trail_now(trail);
    int edges = 0;
    for (int place = trail->count - trail->length; place < trail->count; place++) {
        FOR_EACH_DIRECTION (direction) {
            int opens_at = trail->opens_at[grid_step(trail->grid, trail->cells[place], direction)];
            edges += (opens_at <= now) - (opens_at == NEVER_OPENS);
        }
    }
    return edges;
}

double score_position(struct scorer *scorer, const struct trail *trail)
{
    double emptiness = 1 - (double)trail->length / trail->area;
    return 1.6 * mean_distance(scorer, trail) + 0.3 * emptiness * perimeter(trail);
}
