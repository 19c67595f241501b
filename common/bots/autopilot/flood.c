#include "common/bots/autopilot/flood.h"

#include <string.h>

#include "common/base/alloc.h"

struct flood_visit {
    cell_t cell;
    int time;
};

void flood_open(struct flood *flood, const struct grid *grid)
{
    flood->gates = xmalloc(grid->size * sizeof *flood->gates);
    flood->queue = xmalloc(grid->size * sizeof *flood->queue);
    flood->distances = xmalloc(grid->size * sizeof *flood->distances);
}

void flood_close(struct flood *flood)
{
    free(flood->gates);
    free(flood->queue);
    free(flood->distances);
}

/* Breadth first; returns how many free cells it found. Whether a cell is open cannot be predicted,
 * so each is written to both lists and only the counts depend on it. */
static ALWAYS_INLINE int spread_out(const struct flood *flood, const struct trail *trail,
                                    bool one_way, int wanted)
{
    int32_t *restrict gates = flood->gates;
    struct flood_visit *restrict queue = flood->queue;
    int *restrict distances = flood->distances;
    cell_t(*exits)[2] = one_way ? trail->streets->exits : NULL;
    int now = trail_now(trail), exit_count = one_way ? 2 : 4;
    ptrdiff_t count = 0, found = 0;
    queue[count++] = (struct flood_visit){trail_head(trail), now};
    for (ptrdiff_t i = 0; i < count && found < wanted; i++) {
        cell_t from = queue[i].cell;
        int time = queue[i].time + 1;
#pragma GCC unroll 4
        for (int way = 0; way < exit_count; way++) {
            cell_t cell = one_way ? exits[from][way] : from + trail->grid->offsets[way];
            int opens_at = gates[cell];
            int is_open = opens_at <= time;
            gates[cell] = opens_at | (-is_open & NEVER_OPENS);
            queue[count].cell = cell;
            queue[count].time = time;
            count += is_open;
            distances[found] = time - now;
            found += opens_at <= now;
        }
    }
    return (int)found;
}

struct reach flood_reach(struct flood *flood, const struct trail *trail)
{
    bool has_spare = trail->one_way && trail->streets->spare != NO_CELL;
    int wanted = trail->area - trail->length - has_spare;
    if (wanted <= 0)
        return (struct reach){0};
    memcpy(flood->gates, trail->opens_at, trail->grid->size * sizeof *flood->gates);
    int found = trail->one_way ? spread_out(flood, trail, true, wanted)
                               : spread_out(flood, trail, false, wanted);
    /* Off the streets some may be out of reach until the body has moved on. */
    while (found < wanted)
        flood->distances[found++] = trail->length;

    int64_t total = 0, ranked = 0;
    for (int i = 0; i < wanted; i++) {
        total += flood->distances[i];
        ranked += (int64_t)flood->distances[i] * (2 * i + 1 - wanted);
    }
    return (struct reach){(double)total / wanted, (double)ranked / wanted / wanted};
}
