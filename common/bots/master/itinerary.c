#include "common/bots/master/itinerary.h"

#include "common/bots/danger.h"

enum {
    FOODS_MAX = 8,
    VISITS_MAX = 3,
    FAR = 1000,      /* hops; stands for no route too */
    HALF_WORTH = 16, /* a meal this many turns away is worth half of one now */
    WORTH_NOW = 1 << 16,
};

struct chart {
    int count;
    cell_t foods[FOODS_MAX];
    int between[FOODS_MAX][FOODS_MAX];
    int from_head[SNAKES_MAX][FOODS_MAX];
    int deadlines[FOODS_MAX]; /* when a rival would eat each */
    int rival_count;
};

struct tour {
    int worth;
    int length;
    int visits[VISITS_MAX];
};

static cell_t patch_cell(const struct itinerary *itinerary, const struct survey *survey,
                         cell_t cell)
{
    struct spot spot = patch_spot(survey->patch, &survey->world->grid, cell);
    return spot.bit ? grid_cell(&itinerary->grid, __builtin_ctzll(spot.bit), spot.row - 1)
                    : NO_CELL;
}

/* A piece of body is in the way if it will still be there when the snake could first arrive. */
static void draw_walls(struct itinerary *itinerary, const struct survey *survey, cell_t head)
{
    const struct patch *patch = survey->patch;
    struct grid *grid = &itinerary->grid;
    grid_reset(grid, patch->width, patch->height);
    for (int y = 0; y < patch->height; y++)
        for (int x = 0; x < patch->width; x++)
            grid->walls[grid_cell(grid, x, y)] = !(patch->ground.rows[y + 1] >> x & 1);
    FOR_EACH_SNAKE (id, survey->bodies) {
        const struct snake *snake = &survey->world->snakes[id];
        for (int i = 0; i < snake->length; i++) {
            cell_t cell = snake_segment(snake, i);
            if (snake->length - i > danger_distance(survey->world, head, cell))
                grid->walls[patch_cell(itinerary, survey, cell)] = 1;
        }
    }
    for (int stop = 0; stop < ITINERARY_STOPS; stop++) {
        if (!itinerary->routes[stop])
            itinerary->routes[stop] = routes_create();
        routes_set_walls(itinerary->routes[stop], grid, false);
    }
}

static void route_to(struct itinerary *itinerary, const struct survey *survey, int stop,
                     cell_t food)
{
    cell_t target = patch_cell(itinerary, survey, food);
    itinerary->stops[stop] = food;
    routes_update(itinerary->routes[stop], (struct cell_list){&target, 1}, (struct cell_list){0});
}

int itinerary_hops(const struct itinerary *itinerary, const struct survey *survey, int stop,
                   cell_t cell)
{
    const struct routes *routes = itinerary->routes[stop];
    cell = patch_cell(itinerary, survey, cell);
    if (cell == NO_CELL)
        return NO_ROUTE;
    if (!itinerary->grid.walls[cell])
        return routes_hops(routes, cell);
    enum direction hop = routes_next(routes, cell);
    return hop == NO_DIRECTION ? NO_ROUTE
                               : 1 + routes_hops(routes, grid_step(&itinerary->grid, cell, hop));
}

/* The nearest as the crow flies. */
static void choose_foods(struct chart *chart, const struct survey *survey, cell_t head)
{
    const struct patch *patch = survey->patch;
    int distances[FOODS_MAX];
    for (int i = 0; i < patch->food_count; i++) {
        int distance = danger_distance(survey->world, head, patch->food[i]);
        int at = chart->count;
        if (at < FOODS_MAX) {
            chart->count++;
        } else {
            at = 0;
            for (int other = 1; other < FOODS_MAX; other++)
                at = distances[other] > distances[at] ? other : at;
            if (distances[at] <= distance)
                continue;
        }
        distances[at] = distance;
        chart->foods[at] = patch->food[i];
    }
}

static void measure(struct chart *chart, struct itinerary *itinerary, const struct survey *survey,
                    snake_set snakes)
{
    for (int food = 0; food < chart->count; food++) {
        route_to(itinerary, survey, 0, chart->foods[food]);
        for (int other = 0; other < chart->count; other++)
            chart->between[other][food] =
                min_int(itinerary_hops(itinerary, survey, 0, chart->foods[other]), FAR);
        FOR_EACH_SNAKE (id, snakes) {
            cell_t head = survey->world->snakes[id].head;
            chart->from_head[id][food] = min_int(itinerary_hops(itinerary, survey, 0, head), FAR);
        }
    }
}

/* Lets the rivals eat, always the one who gets to some food soonest. */
static void set_deadlines(struct chart *chart, snake_set rivals)
{
    unsigned left = (1U << chart->count) - 1;
    for (int food = 0; food < chart->count; food++)
        chart->deadlines[food] = FAR;
    while (left) {
        int soonest = FAR;
        int eater = 0;
        int eaten = 0;
        FOR_EACH_SNAKE (id, rivals) {
            for (int food = 0; food < chart->count; food++) {
                if (left >> food & 1 && chart->from_head[id][food] < soonest) {
                    soonest = chart->from_head[id][food];
                    eater = id;
                    eaten = food;
                }
            }
        }
        if (soonest == FAR)
            return;
        left &= ~(1U << eaten);
        chart->deadlines[eaten] = soonest;
        for (int food = 0; food < chart->count; food++)
            chart->from_head[eater][food] = soonest + chart->between[eaten][food];
    }
}

static int worth_at(int turn)
{
    return WORTH_NOW * HALF_WORTH / (HALF_WORTH + turn);
}

/* A meal, and a share of what it denies a rival. One that comes too late is only a faint hope. */
static int visit_worth(const struct chart *chart, int food, int turn)
{
    if (turn >= chart->deadlines[food])
        return worth_at(turn) / 16;
    return worth_at(turn) + worth_at(chart->deadlines[food]) / max_int(chart->rival_count, 1);
}

/* The best way to go on with a tour, from a place that is `hops` from each food. */
static struct tour best_tour(const struct chart *chart, struct tour tour, unsigned visited,
                             const int *hops, int turn)
{
    struct tour best = tour;
    for (int food = 0; food < chart->count && tour.length < VISITS_MAX; food++) {
        if (visited >> food & 1 || hops[food] == FAR)
            continue;
        struct tour longer = tour;
        longer.worth += visit_worth(chart, food, turn + hops[food]);
        longer.visits[longer.length++] = food;
        longer =
            best_tour(chart, longer, visited | 1U << food, chart->between[food], turn + hops[food]);
        if (longer.worth > best.worth)
            best = longer;
    }
    return best;
}

void itinerary_plan(struct itinerary *itinerary, const struct survey *survey, int id)
{
    cell_t head = survey->world->snakes[id].head;
    snake_set rivals = survey->bodies & ~snake_bit(id);
    struct chart chart = {.rival_count = snake_set_count(rivals)};
    draw_walls(itinerary, survey, head);
    choose_foods(&chart, survey, head);
    measure(&chart, itinerary, survey, rivals | snake_bit(id));
    set_deadlines(&chart, rivals);
    struct tour tour = best_tour(&chart, (struct tour){0}, 0, chart.from_head[id], 0);
    itinerary->stop_count = min_int(tour.length, ITINERARY_STOPS);
    for (int stop = 0; stop < itinerary->stop_count; stop++)
        route_to(itinerary, survey, stop, chart.foods[tour.visits[stop]]);
}

void itinerary_free(struct itinerary *itinerary)
{
    for (int stop = 0; stop < ITINERARY_STOPS; stop++)
        if (itinerary->routes[stop])
            routes_destroy(itinerary->routes[stop]);
    grid_free(&itinerary->grid);
}
