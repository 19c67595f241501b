#include "common/bots/autopilot/pilot.h"

#include "common/bots/autopilot/autopilot.h"

enum {
    /* Scoring a route floods the board, so a budget of cells bounds the time that a move takes. */
    FLOOD_CELLS_MIN = 2600000,
    FLOOD_CELLS_PER_VARIATION = 4000,
    FIRST_FLOODS = 2, /* of the shortest route, with and without its pockets */
    /* How many laps it waits for a safe route, a lap being a little more than its length. */
    LAP_EXTRA_STEPS = 8,
    STREET_PATIENCE = 2, /* then it goes for the food without a way onto the streets */
    PATIENCE = 8,        /* then it stops */
    RETRY_SPACING = 16,  /* the wait between searches is its length and idle steps over this */
    OPENING_CELLS_PER_SEGMENT =
        5, /* with fewer cells than this for each, it keeps to the streets */
};

static int count_variations(const struct grid *grid, int effort)
{
    static const int by_effort[AUTOPILOT_EFFORT_MAX] = {16,   50,   120,  300,  600,
                                                        1200, 2500, 5000, 10000};
    int wanted = by_effort[effort - 1];
    int useful = grid->size * effort / 2; /* a small board has few routes */
    int budget = max_int(FLOOD_CELLS_MIN, wanted * FLOOD_CELLS_PER_VARIATION);
    return clamp_int(budget / grid->size - FIRST_FLOODS, 0, min_int(wanted, useful));
}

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
    planner_open(&pilot->planner, &pilot->trail, count_variations(grid, effort));
    pilot->path.cells = xmalloc(pilot->trail.steps_max * sizeof(cell_t));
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
    return planner_route(&pilot->planner, &pilot->trail, food, proof, &pilot->path);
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

static bool step_keeps_tail_in_reach(struct pilot *pilot, cell_t cell, bool eats)
{
    struct trail *trail = &pilot->trail;
    if (!trail_can_enter(trail, cell))
        return false;
    trail_push(trail, cell);
    trail->length += eats;
    bool reaches = planner_reaches_tail(&pilot->planner, trail);
    trail->length -= eats;
    trail_rewind(trail, trail->start);
    return reaches;
}

/* A random step that keeps the tail in reach, onto the food only if there is no other. */
static cell_t choose_idle_step(struct pilot *pilot, cell_t food)
{
    cell_t head = trail_head(&pilot->trail);
    struct rng rng = rng_seeded(head, pilot->idle_steps);
    int first = rng_below(&rng, 4);
    bool beside_food = false;
    for (int i = 0; i < 4; i++) {
        cell_t cell = grid_step(&pilot->grid, head, (first + i) % 4);
        beside_food |= cell == food;
        if (cell != food && step_keeps_tail_in_reach(pilot, cell, false))
            return cell;
    }
    return beside_food && step_keeps_tail_in_reach(pilot, food, true) ? food : NO_CELL;
}

/* Moves about with the tail in reach, or else fights its way to a loop, eating if it must. */
static bool mark_time(struct pilot *pilot, cell_t food)
{
    struct trail *trail = &pilot->trail;
    trail->one_way = false;
    cell_t step = choose_idle_step(pilot, food);
    if (step != NO_CELL)
        return plan_step(pilot, step);
    if (escape_to_loop(&pilot->planner.escape, trail, food, &pilot->path))
        return true;
    trail->length++;
    return escape_to_loop(&pilot->planner.escape, trail, NO_CELL, &pilot->path);
}

/* A short snake loses more by keeping to the streets than it gains in tidiness. */
static bool is_opening(const struct pilot *pilot, int length)
{
    return length < pilot->grid.width + pilot->grid.height &&
           OPENING_CELLS_PER_SEGMENT * length < pilot->trail.area;
}

/* For a body that is not on the streets, or a map without any. */
static bool plan_astray(struct pilot *pilot, cell_t food)
{
    struct trail *trail = &pilot->trail;
    int lap = trail->length + LAP_EXTRA_STEPS;
    if (pilot->idle_steps >= pilot->retry_steps) {
        pilot->retry_steps =
            pilot->idle_steps + 1 + (trail->length + pilot->idle_steps) / RETRY_SPACING;
        if (trail->streets && plan_route(pilot, food, true, PROOF_STREETS))
            return true;
        bool streets_failed = !trail->streets || pilot->idle_steps > STREET_PATIENCE * lap;
        if (streets_failed && plan_route(pilot, food, false, PROOF_LOOP))
            return true;
    }
    bool moves =
        (trail->streets && escape_to_streets(&pilot->planner.escape, trail, food, &pilot->path)) ||
        (pilot->idle_steps < PATIENCE * lap && mark_time(pilot, food));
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
