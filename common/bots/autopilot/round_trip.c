#include "common/bots/autopilot/round_trip.h"

#include <string.h>

#include "common/base/alloc.h"

/* Each cell is two nodes, so that the link between them can limit it to one unit. */
struct flow {
    const struct trail *trail;
    cell_t food, head, tail;
    cell_t *feeders; /* by cell: where its unit comes from, or NO_CELL */
    int *parents;    /* by node; 0 until the search gets there */
    int *queue;
    int queued;
};

static int entry_of(cell_t cell)
{
    return 2 * cell;
}

static int exit_of(cell_t cell)
{
    return 2 * cell + 1;
}

static bool is_end(const struct flow *flow, cell_t cell)
{
    return cell == flow->head || cell == flow->tail;
}

static void visit(struct flow *flow, int node, int parent)
{
    if (flow->parents[node])
        return;
    flow->parents[node] = parent;
    flow->queue[flow->queued++] = node;
}

static void visit_from_exit(struct flow *flow, cell_t cell)
{
    const struct trail *trail = flow->trail;
    FOR_EACH_DIRECTION (direction) {
        cell_t next = grid_step(trail->grid, cell, direction);
        bool passable = trail->opens_at[next] <= trail_now(trail) || is_end(flow, next);
        if (passable && flow->feeders[next] != cell)
            visit(flow, entry_of(next), exit_of(cell));
    }
    if (flow->feeders[cell] != NO_CELL)
        visit(flow, entry_of(cell), exit_of(cell));
}

static void reroute(struct flow *flow, int node)
{
    for (; node != exit_of(flow->food); node = flow->parents[node]) {
        cell_t cell = node / 2, from = flow->parents[node] / 2;
        if (node == entry_of(cell))
            flow->feeders[cell] = from == cell ? NO_CELL : from;
    }
}

/* Sends one more unit to an end, pushing earlier ones aside where it must. */
static bool augment(struct flow *flow)
{
    memset(flow->parents, 0, 2 * sizeof *flow->parents * flow->trail->grid->size);
    flow->queued = 0;
    visit(flow, exit_of(flow->food), exit_of(flow->food));
    for (int i = 0; i < flow->queued; i++) {
        int node = flow->queue[i];
        cell_t cell = node / 2, feeder = flow->feeders[cell];
        if (node == exit_of(cell)) {
            visit_from_exit(flow, cell);
        } else if (feeder != NO_CELL || !is_end(flow, cell)) {
            visit(flow, exit_of(feeder != NO_CELL ? feeder : cell), node);
        } else {
            reroute(flow, node);
            return true;
        }
    }
    return false;
}

bool round_trip_extend(struct trail *trail, cell_t food)
{
    size_t size = trail->grid->size;
    struct flow flow = {
        .trail = trail,
        .food = food,
        .head = trail_head(trail),
        .tail = trail->cells[trail->count - trail->length],
        .feeders = xcalloc(size, sizeof *flow.feeders),
        .parents = xmalloc(2 * size * sizeof *flow.parents),
        .queue = xmalloc(2 * size * sizeof *flow.queue),
    };
    int units = 0;
    while (units < 2 && augment(&flow))
        units++;
    while (units == 2 && trail_head(trail) != food)
        trail_push(trail, flow.feeders[trail_head(trail)]);
    free(flow.feeders);
    free(flow.parents);
    free(flow.queue);
    return units == 2;
}
