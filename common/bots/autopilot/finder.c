#include "common/bots/autopilot/finder.h"

struct finder_node {
    cell_t cell;
    int parent;
    int steps;
    unsigned nearer; /* bit n: exit n leads nearer to the goal */
};

struct search {
    struct finder *finder;
    const struct trail *trail;
    struct finder_goal goal;
    cell_t goal_row; /* the first cell of that row */
    int first_time;
};

void finder_open(struct finder *finder, const struct grid *grid)
{
    finder->nodes = xmalloc(grid->size * sizeof *finder->nodes);
    finder->pending = xmalloc(grid->size * sizeof *finder->pending);
    finder->seen = marks_create(grid);
}

void finder_close(struct finder *finder)
{
    free(finder->nodes);
    free(finder->pending);
    free(finder->seen.stamps);
}

static ALWAYS_INLINE unsigned exits_nearer(const struct search *search, cell_t cell)
{
    int stride = search->trail->grid->stride;
    int column = cell % stride;
    int across = search->goal.cell - search->goal_row - column;
    int down = search->goal_row - (cell - column);
    unsigned nearer = 0;
    for (int way = 0; way < trail_exit_count(search->trail); way++) {
        int step = trail_exit(search->trail, cell, way) - cell;
        int wanted = abs(step) == 1 ? across : down;
        nearer |= (unsigned)((int64_t)step * wanted > 0) << way;
    }
    return nearer;
}

static ALWAYS_INLINE bool is_goal(const struct finder_goal *goal, cell_t cell)
{
    return goal->ranks ? goal->ranks[cell] >= goal->ranks[goal->cell] : cell == goal->cell;
}

static ALWAYS_INLINE void add_node(const struct search *search, cell_t cell, int parent, int steps)
{
    struct finder *finder = search->finder;
    finder->pending[finder->pending_count++] = finder->count;
    finder->nodes[finder->count++] =
        (struct finder_node){cell, parent, steps, exits_nearer(search, cell)};
}

/* Takes a set of exits from a node. True if the last node added is the goal. */
static ALWAYS_INLINE bool expand(const struct search *search, int parent, unsigned ways)
{
    struct finder *finder = search->finder;
    struct finder_node from = finder->nodes[parent];
    for (; ways; ways &= ways - 1) {
        cell_t cell = trail_exit(search->trail, from.cell, __builtin_ctz(ways));
        int time = search->first_time + from.steps;
        if (search->goal.tail_waits && cell != search->goal.cell)
            time = min_int(time, trail_now(search->trail));
        if (search->trail->opens_at[cell] > time || marks_has(&finder->seen, cell))
            continue;
        marks_add(&finder->seen, cell);
        add_node(search, cell, parent, from.steps + 1);
        if (is_goal(&search->goal, cell))
            return true;
    }
    return false;
}

/* Each round takes every step that leads nearer, and then allows one more that does not. */
static bool reach_goal(const struct search *search)
{
    struct finder *finder = search->finder;
    unsigned all_ways = (1U << trail_exit_count(search->trail)) - 1;
    for (int detoured = 0; finder->pending_count > 0;) {
        while (finder->pending_count > 0) {
            int node = finder->pending[--finder->pending_count];
            if (expand(search, node, finder->nodes[node].nearer))
                return true;
        }
        if (search->goal.patience && finder->count >= search->goal.patience)
            return false;
        for (int end = finder->count; detoured < end; detoured++) {
            if (expand(search, detoured, all_ways & ~finder->nodes[detoured].nearer))
                return true;
        }
    }
    return false;
}

bool finder_extend(struct finder *finder, struct trail *trail, struct finder_goal goal)
{
    struct search search = {
        .finder = finder,
        .trail = trail,
        .goal = goal,
        .goal_row = goal.cell - goal.cell % trail->grid->stride,
        .first_time = trail_next_time(trail),
    };
    marks_clear(&finder->seen);
    finder->count = finder->pending_count = 0;
    add_node(&search, trail_head(trail), 0, 0);
    if (!reach_goal(&search))
        return false;

    int steps = finder->nodes[finder->count - 1].steps;
    if (trail_steps(trail) + steps > trail->steps_max)
        return false;
    cell_t *cells = trail->cells + trail->count;
    for (int node = finder->count - 1; node > 0; node = finder->nodes[node].parent)
        cells[finder->nodes[node].steps - 1] = finder->nodes[node].cell;
    for (int i = 0; i < steps; i++)
        trail_push(trail, cells[i]);
    return true;
}
