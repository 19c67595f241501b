#include "common/bots/autopilot/pilot.h"

#include "common/bots/autopilot/autopilot.h"

/* Scoring a route floods the board, so on large boards `cells` bounds the time that a move takes.
 */
static const struct {
    int variations;
    int cells;
} efforts[AUTOPILOT_EFFORT_MAX] = {
    {16, 200000},    {50, 400000},    {120, 800000},    {250, 1200000},   {500, 2000000},
    {1000, 4000000}, {2000, 8000000}, {4000, 16000000}, {8000, 32000000},
};

/* Food appears only where the snake can go, so the rest need not be filled. */
static void wall_off_unreachable(struct grid *grid, cell_t start)
{
    struct routes *routes = routes_create();
    routes_set_walls(routes, grid, false);
    routes_update(routes, (struct cell_list){&start, 1}, (struct cell_list){0});
    for (cell_t cell = 0; cell < grid->size; cell++)
        grid->walls[cell] = grid->walls[cell] || routes_hops(routes, cell) == NO_ROUTE;
    routes_destroy(routes);
}

struct pilot *pilot_create(const struct grid *grid, cell_t start, int effort)
{
    assert(effort >= AUTOPILOT_EFFORT_MIN && effort <= AUTOPILOT_EFFORT_MAX);
    struct pilot *pilot = xcalloc(1, sizeof *pilot);
    grid_copy(&pilot->grid, grid);
    wall_off_unreachable(&pilot->grid, start);
    bool has_streets = streets_lay(&pilot->streets, &pilot->grid);
    trail_open(&pilot->trail, &pilot->grid, has_streets ? &pilot->streets : NULL);
    planner_open(&pilot->planner, &pilot->trail);
    pilot->path.cells = xmalloc(pilot->trail.steps_max * sizeof(cell_t));
    pilot->variations =
        min_int(efforts[effort - 1].variations, efforts[effort - 1].cells / grid->size);
    return pilot;
}

void pilot_destroy(struct pilot *pilot)
{
    if (!pilot)
        return;
    free(pilot->path.cells);
    planner_close(&pilot->planner);
    trail_close(&pilot->trail);
    streets_free(&pilot->streets);
    grid_free(&pilot->grid);
    free(pilot);
}

void pilot_restart(struct pilot *pilot)
{
    pilot->idle_steps = pilot->retry_steps = 0;
}

static void load_body(struct trail *trail, const struct snake *snake)
{
    trail_begin(trail, snake->length);
    for (int i = snake->length - 1; i >= 0; i--)
        trail_push(trail, snake_segment(snake, i));
}

/* Loads the body with the spare cell moved to its twin. False unless it lies along the streets. */
static bool load_on_streets(struct trail *trail, const struct snake *snake, bool tail_waits)
{
    trail_begin(trail, snake->length + tail_waits);
    if (tail_waits)
        trail_push(trail, streets_place(trail->streets, snake_tail(snake)));
    for (int i = snake->length - 1; i >= 0; i--) {
        cell_t cell = streets_place(trail->streets, snake_segment(snake, i));
        bool is_tail = i == snake->length - 1;
        if (!is_tail &&
            (trail->opens_at[cell] != 0 || !streets_lead(trail->streets, trail_head(trail), cell)))
            return false;
        trail_push(trail, cell);
    }
    return true;
}

static bool plan_route(struct pilot *pilot, cell_t food, bool one_way, enum proof proof)
{
    pilot->trail.one_way = one_way;
    struct plan_request request = {food, proof, pilot->variations};
    return planner_route(&pilot->planner, &pilot->trail, request, &pilot->path);
}

static bool plan_step(struct pilot *pilot, cell_t cell)
{
    pilot->path.cells[0] = cell;
    pilot->path.count = 1;
    return true;
}

/* The body may hold both twins only with the last food. So a snake on one of them goes for the
 * other with a cell to spare behind its tail. With its head right behind its tail it has none, and
 * follows the tail until a junction offers a longer way round. */
static bool plan_on_streets(struct pilot *pilot, const struct snake *snake, cell_t food)
{
    struct trail *trail = &pilot->trail;
    const struct streets *streets = trail->streets;
    cell_t target = streets_place(streets, food);
    if (trail->opens_at[target] != 0 && snake->length + 1 < trail->area)
        load_on_streets(trail, snake, true);
    if (!plan_route(pilot, target, true, PROOF_NONE))
        return plan_step(pilot, snake_tail(snake));
    pilot->path.cells[pilot->path.count - 1] = food;
    return true;
}

/* Takes a random step after which the tail is still in reach, or else fights its way to a loop. */
static bool mark_time(struct pilot *pilot, cell_t food)
{
    struct trail *trail = &pilot->trail;
    struct rng rng = rng_seeded(trail_head(trail), pilot->idle_steps);
    int first = rng_below(&rng, 4);
    trail->one_way = false;
    for (int i = 0; i < 8; i++) {
        cell_t cell = trail_exit(trail, trail_head(trail), (first + i) % 4);
        bool eats = i >= 4;
        if (!trail_can_enter(trail, cell) || eats != (cell == food))
            continue;
        trail_push(trail, cell);
        trail->length += eats;
        bool safe = planner_reaches_tail(&pilot->planner, trail);
        trail->length -= eats;
        trail_rewind(trail, trail->start);
        if (safe)
            return plan_step(pilot, cell);
    }
    if (escape_to_loop(&pilot->planner.escape, trail, food, &pilot->path))
        return true;
    trail->length++;
    return escape_to_loop(&pilot->planner.escape, trail, NO_CELL, &pilot->path);
}

/* A short snake loses more by keeping to the streets than it gains in tidiness. */
static bool is_opening(const struct pilot *pilot, int length)
{
    return length < pilot->grid.width + pilot->grid.height && 4 * length < pilot->trail.area;
}

/* For a body that is not on the streets, or a map without any. */
static bool plan_astray(struct pilot *pilot, cell_t food)
{
    struct trail *trail = &pilot->trail;
    int lap = trail->length + pilot->grid.width + pilot->grid.height;
    if (pilot->idle_steps >= pilot->retry_steps) {
        pilot->retry_steps = pilot->idle_steps + 1 + trail->length / 8;
        if (trail->streets && plan_route(pilot, food, true, PROOF_STREETS))
            return true;
        bool streets_failed = !trail->streets || pilot->idle_steps > 2 * lap;
        if (streets_failed && plan_route(pilot, food, false, PROOF_LOOP))
            return true;
    }
    bool moves =
        (trail->streets && escape_to_streets(&pilot->planner.escape, trail, food, &pilot->path)) ||
        (pilot->idle_steps < 8 * lap && mark_time(pilot, food));
    pilot->idle_steps += pilot->path.count;
    return moves;
}

bool pilot_plan(struct pilot *pilot, const struct snake *snake, cell_t food)
{
    struct trail *trail = &pilot->trail;
    if (trail->streets && is_opening(pilot, snake->length) && pilot->idle_steps == 0) {
        load_body(trail, snake);
        if (plan_route(pilot, food, false, PROOF_STREETS))
            return true;
    }
    if (trail->streets && load_on_streets(trail, snake, false))
        return plan_on_streets(pilot, snake, food);
    load_body(trail, snake);
    return plan_astray(pilot, food);
}
