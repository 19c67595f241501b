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
    int first;
};

static struct spot spot_of(const struct survey *survey, cell_t cell)
{
    return patch_spot(survey->patch, &survey->world->grid, cell);
}

/* A piece of body is in the way if it will still be there when the snake could first arrive. */
static void draw_walls(struct itinerary *itinerary, const struct survey *survey, cell_t head)
{
    struct plane ground = survey->patch->ground;
    FOR_EACH_SNAKE (id, survey->bodies) {
        const struct snake *snake = &survey->world->snakes[id];
        for (int i = 0; i < snake->length; i++) {
            cell_t cell = snake_segment(snake, i);
            if (snake->length - i > danger_distance(survey->world, head, cell))
                plane_remove(&ground, spot_of(survey, cell));
        }
    }
    patch_routes_set_ground(&itinerary->routes, survey->patch, &ground);
}

static void route_to(struct itinerary *itinerary, const struct survey *survey, cell_t food)
{
    struct plane target = {0};
    plane_add(&target, spot_of(survey, food));
    patch_routes_aim(&itinerary->routes, &target);
}

int itinerary_hops(const struct itinerary *itinerary, const struct survey *survey, cell_t cell)
{
    return patch_routes_hops(&itinerary->routes, spot_of(survey, cell));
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
        route_to(itinerary, survey, chart->foods[food]);
        for (int other = 0; other < chart->count; other++)
            chart->between[other][food] =
                min_int(itinerary_hops(itinerary, survey, chart->foods[other]), FAR);
        FOR_EACH_SNAKE (id, snakes) {
            cell_t head = survey->world->snakes[id].head;
            chart->from_head[id][food] = min_int(itinerary_hops(itinerary, survey, head), FAR);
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

/* The best way to go on with a tour, from a place that is `hops` from each food. Each visit
 * counts half as much as the last, as new food will have appeared by then. */
static struct tour best_tour(const struct chart *chart, struct tour tour, unsigned visited,
                             const int *hops, int turn)
{
    struct tour best = tour;
    for (int food = 0; food < chart->count && tour.length < VISITS_MAX; food++) {
        if (visited >> food & 1 || hops[food] == FAR)
            continue;
        struct tour longer = tour;
        longer.worth += visit_worth(chart, food, turn + hops[food]) >> tour.length;
        longer.first = longer.length++ ? tour.first : food;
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
    itinerary->stop = tour.length ? chart.foods[tour.first] : NO_CELL;
    if (tour.length)
        route_to(itinerary, survey, itinerary->stop);
}

void itinerary_free(struct itinerary *itinerary)
{
    patch_routes_free(&itinerary->routes);
}
