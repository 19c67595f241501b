#include "common/bots/master/appetite.h"

static int wealth(const struct world *world, snake_set snakes)
{
    int sum = 0;
    FOR_EACH_SNAKE (id, snakes)
        sum += world->rules.food_points ? world->snakes[id].points : world->snakes[id].length;
    return sum;
}

int appetite_gain(const struct appetite *appetite, const struct world *world)
{
    return wealth(world, appetite->team) - appetite->first_wealth;
}

int appetite_rival_gain(const struct appetite *appetite, const struct world *world)
{
    return wealth(world, appetite->rivals) - appetite->first_rival_wealth;
}

/* The turns since its first meal of the look-ahead, or 0. Without this it could put a meal off for
 * ever, as long as it could still get there in time. */
static int meal_age(const struct appetite *appetite, const struct survey *survey,
                    const struct snake *snake)
{
    int age = min_int(survey->world->tick - appetite->first_tick, snake->length) - 1;
    for (; age > 0; age--) {
        struct spot spot =
            patch_spot(survey->patch, &survey->world->grid, snake_segment(snake, age));
        if (plane_has(&appetite->first_food, spot))
            break;
    }
    return age;
}

/* By the shared table, which reaches beyond the patch. Its hops can be huge, so this counts from
 * where the look-ahead began. */
static int hops_to_far_food(const struct appetite *appetite, cell_t head)
{
    int further = routes_hops(appetite->to_food, head) - appetite->first_hops;
    return APPETITE_FAR_HOPS + clamp_int(further, -APPETITE_DETOUR_MAX, APPETITE_DETOUR_MAX);
}

/* A stop that a rival has taken meanwhile is not crossed off, as that would look like progress. */
static int hops_left(const struct appetite *appetite, const struct survey *survey,
                     const struct snake *snake)
{
    const struct itinerary *plan = appetite->itinerary;
    if (snake->length > appetite->first_length && !(survey->world->cells[plan->stop] & CELL_FOOD))
        return -meal_age(appetite, survey, snake);
    return min_int(itinerary_hops(plan, survey, snake->head), PATCH_WIDTH_MAX * PATCH_HEIGHT_MAX);
}

int appetite_hops(const struct appetite *appetite, const struct survey *survey, int id,
                  const struct claim *claim)
{
    const struct snake *snake = &survey->world->snakes[id];
    if (appetite->itinerary)
        return hops_left(appetite, survey, snake);
    int hops =
        claim->food_hops != NO_ROUTE ? claim->food_hops : hops_to_far_food(appetite, snake->head);
    return hops - meal_age(appetite, survey, snake);
}

void appetite_init(struct appetite *appetite, const struct bot_view *view,
                   const struct survey *survey, struct itinerary *itinerary)
{
    const struct world *world = view->world;
    const struct snake *snake = &world->snakes[view->snake];
    snake_set team = world_team(world, view->snake);
    *appetite = (struct appetite){
        .team = team,
        .rivals = survey->bodies & ~team,
        .to_food = food_routes_get(view->food_routes, world),
        .first_food = survey->food,
        .first_wealth = wealth(world, team),
        .first_rival_wealth = wealth(world, survey->bodies & ~team),
        .first_length = snake->length,
        .first_tick = world->tick,
    };
    enum direction hop = routes_next(appetite->to_food, snake->head);
    if (hop != NO_DIRECTION)
        appetite->first_hops = routes_hops(appetite->to_food, world_step(world, snake->head, hop));
    if (itinerary) {
        itinerary_plan(itinerary, survey, view->snake);
        appetite->itinerary = itinerary->stop != NO_CELL ? itinerary : NULL;
    }
}
