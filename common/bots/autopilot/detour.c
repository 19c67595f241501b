#include "common/bots/autopilot/detour.h"

enum {
    FORK_TRIES = 8,
    WANDER_CROSSINGS = 3, /* the longest wander, in crossings of the board */
    HUGGING = 16,         /* a wanderer's liking for each wall or body beside a cell... */
    STRAIGHTNESS = 6,     /* ...and for going straight on, against a whim of up to 7 */
    REJOIN_CELLS = 64,    /* a longer search seldom ends in a good route */
    POCKET_CELLS_MIN = 4,
    POCKET_CELLS_SPAN = 100,
};

void detours_open(struct detours *detours, const struct trail *trail)
{
    detours->route = (struct path){xmalloc(trail->steps_max * sizeof(cell_t))};
    detours->ranks = xcalloc(trail->grid->size, sizeof *detours->ranks);
    finder_open(&detours->finder, trail->grid);
    pockets_open(&detours->pockets, trail);
}

void detours_close(struct detours *detours)
{
    free(detours->route.cells);
    free(detours->ranks);
    finder_close(&detours->finder);
    pockets_close(&detours->pockets);
}

void detours_adopt(struct detours *detours, const struct trail *trail)
{
    struct path *route = &detours->route;
    for (int i = 0; i < route->count; i++)
        detours->ranks[route->cells[i]] = 0;
    trail_save(trail, trail->start, route);
    for (int i = 0; i < route->count; i++)
        detours->ranks[route->cells[i]] = i + 1;
    detours->shared = route->count;
}

/* Leaves the first steps of the route on the trail, and no others. */
static void keep_steps(struct detours *detours, struct trail *trail, int steps)
{
    trail_rewind(trail, trail->start + min_int(steps, detours->shared));
    for (int i = detours->shared; i < steps; i++)
        trail_push(trail, detours->route.cells[i]);
    detours->shared = steps;
}

void detours_fill_pockets(struct detours *detours, struct trail *trail)
{
    keep_steps(detours, trail, detours->route.count);
    pockets_fill(&detours->pockets, trail, trail->start, trail->count, trail->area);
    detours->shared = 0;
}

/* Mostly small, but now and then as large as `high`. */
static int random_span(struct rng *rng, int high)
{
    int bits = 32 - __builtin_clz((unsigned)high | 1);
    int first = rng_below(rng, bits), second = rng_below(rng, bits);
    return rng_below(rng, min_int(high, 2 << max_int(first, second)) + 1);
}

/* Keeps the route up to a random fork, and returns the cell that it passes by there. */
static cell_t choose_fork(struct detours *detours, struct trail *trail, struct rng *rng)
{
    for (int i = 0; i < FORK_TRIES; i++) {
        double share = rng_fraction(rng); /* squared, since early forks gain most */
        keep_steps(detours, trail, (int)(share * share * detours->route.count));
        int first = rng_below(rng, 4), count = trail_exit_count(trail);
        for (int way = 0; way < count; way++) {
            cell_t cell = trail_exit(trail, trail_head(trail), (first + way) & (count - 1));
            if (cell != detours->route.cells[detours->shared] && trail_can_enter(trail, cell))
                return cell;
        }
    }
    return NO_CELL;
}

/* The next cell of a walk that likes to have walls and body beside it, or not to turn. */
static cell_t wander_step(const struct trail *trail, int hugging, int straightness, struct rng *rng)
{
    cell_t head = trail_head(trail), best = NO_CELL;
    cell_t ahead = 2 * head - trail->cells[trail->count - 2];
    uint64_t bits = rng_next(rng);
    int best_appeal = -1;
    for (int way = 0; way < trail_exit_count(trail); way++, bits >>= 3) {
        cell_t cell = trail_exit(trail, head, way);
        if (!trail_can_enter(trail, cell))
            continue;
        int appeal = (int)(bits & 7) + (cell == ahead) * straightness;
        FOR_EACH_DIRECTION (direction)
            appeal += hugging * !trail_can_enter(trail, grid_step(trail->grid, cell, direction));
        if (appeal > best_appeal) {
            best_appeal = appeal;
            best = cell;
        }
    }
    return best;
}

/* Returns the highest rank of the route that it ran over. */
static int wander(const struct detours *detours, struct trail *trail, cell_t cell, struct rng *rng)
{
    int steps = random_span(rng, WANDER_CROSSINGS * (trail->grid->width + trail->grid->height) / 2);
    int hugging = rng_below(rng, 10) ? HUGGING : 0;
    int straightness = rng_below(rng, 10) ? STRAIGHTNESS : 0;
    int overrun = 0;
    while (cell != NO_CELL && trail_steps(trail) < trail->steps_max) {
        trail_push(trail, cell);
        overrun = max_int(overrun, detours->ranks[cell]);
        if (steps-- == 0 || overrun == detours->route.count)
            break;
        cell = wander_step(trail, hugging, straightness, rng);
    }
    return overrun;
}

/* Makes for the route's step `rank` or a later one, and follows the route from there. `joined` is
 * how many cells the trail had when it last met the route. */
static bool rejoin(struct detours *detours, struct trail *trail, int rank, int *joined)
{
    const struct path *route = &detours->route;
    *joined = trail->count;
    while (detours->ranks[trail_head(trail)] < route->count) {
        struct finder_goal goal = {route->cells[min_int(rank, route->count) - 1], detours->ranks,
                                   REJOIN_CELLS};
        if (!finder_extend(&detours->finder, trail, goal))
            return false;
        *joined = trail->count;
        rank = detours->ranks[trail_head(trail)];
        if (trail_steps(trail) + route->count - rank > trail->steps_max)
            return false;
        for (; rank < route->count && trail_can_enter(trail, route->cells[rank]); rank++)
            trail_push(trail, route->cells[rank]);
        rank += 2;
    }
    return true;
}

bool detours_try(struct detours *detours, struct trail *trail, struct rng *rng)
{
    cell_t fork = choose_fork(detours, trail, rng);
    if (fork == NO_CELL)
        return false;
    int left = trail->count, joined;
    int rank = max_int(detours->shared, wander(detours, trail, fork, rng)) + 1;
    rank += random_span(rng, detours->route.count);
    if (!rejoin(detours, trail, rank, &joined))
        return false;
    if (trail->one_way && rng_below(rng, 4)) {
        int size_max = POCKET_CELLS_MIN + random_span(rng, POCKET_CELLS_SPAN);
        pockets_fill(&detours->pockets, trail, left, joined + 1, size_max);
    }
    return true;
}
