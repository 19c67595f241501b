#include "common/bots/danger.h"
#include "common/bots/master/judges.h"
#include "common/bots/territory.h"
#include "common/game/outcome.h"

enum {
    HORIZON = 28,
    FOOD_HORIZON = 120,
    HOP_WORTH = 100,
    MEAL_WORTH =
        (FOOD_HORIZON + 24) * HOP_WORTH, /* more than the walk to the next, so it never dawdles */
    EARLY_WORTH = 60,
    DETOUR_MAX = 16,
    CLOSING_COST = 6 * HOP_WORTH,
    TRAPPED_COST = 4 * MEAL_WORTH,
    HUNGER_MARGIN = 10,
};

/* What matters differs with how a game is won. */
static const struct taste {
    int ground, last_ground; /* while the dead respawn, and once they do not */
    int food, rival_meal, rival_trapped, rival_death;
} tastes[] = {
    [FAMILY_ARENA] = {600, 6000, 100, MEAL_WORTH / 4, MEAL_WORTH / 2, 0},
    [FAMILY_CLASSIC] = {0},
    [FAMILY_OFFICIAL] = {0, 50000, 200, MEAL_WORTH / 2, TRAPPED_COST, 2 * TRAPPED_COST},
};

/* Meals, or points counted as meals, in MEAL_WORTH. */
static int64_t wealth(const struct world *world, snake_set snakes)
{
    int food_points = world->rules.food_points;
    int64_t sum = 0;
    FOR_EACH_SNAKE (id, snakes)
        sum += food_points ? world->snakes[id].points : world->snakes[id].length;
    return sum * MEAL_WORTH / max_int(food_points, 1);
}

static int hops_to_food(const struct territory_judge *judge, const struct claim *claim, cell_t head)
{
    if (claim->food_hops != NO_ROUTE)
        return claim->food_hops;
    int hops = routes_hops(judge->to_food, head);
    return FOOD_HORIZON + DETOUR_MAX / 2 +
           clamp_int(hops - judge->first_hops, -DETOUR_MAX / 2, DETOUR_MAX / 2);
}

/* The turns since each meal of the look-ahead, summed: the sooner it eats, the sooner more comes.
 */
static int meal_ages(const struct territory_judge *judge, const struct world *world,
                     const struct snake *snake)
{
    int ages = 0;
    for (int age = min_int(world->tick - judge->first_tick, snake->length) - 1; age > 0; age--) {
        struct spot spot = patch_spot(&judge->patch, &world->grid, snake_segment(snake, age));
        ages += plane_has(&judge->first_food, spot) ? age : 0;
    }
    return ages;
}

static int hunger_cost(const struct world *world, const struct snake *snake, int hops)
{
    if (!world->rules.hunger || world->rules.constricts)
        return 0;
    int per_turn = world->rules.hunger + max_int(danger_hazard_damage(world, snake->head), 0);
    int shortfall =
        max_int(hops * world->rules.hunger + 2 * per_turn + HUNGER_MARGIN - snake->health, 0);
    return 4 * HOP_WORTH * shortfall + HOP_WORTH / 4 * (HEALTH_MAX - snake->health);
}

static int trap_cost(const struct claim *claim, int cost)
{
    if (claim->lasts != NO_ROUTE)
        return cost / 2 + cost * 4 / (8 + claim->lasts);
    return cost / 2 * claim->waits / (4 + claim->waits);
}

static int score(const struct judge *base, const struct world *world, int id)
{
    const struct territory_judge *judge = (const struct territory_judge *)base;
    const struct taste *taste = &tastes[world->rules.family];
    const struct snake *snake = &world->snakes[id];
    snake_set team = world_team(world, id);
    struct survey survey;
    territory_survey(&survey, &judge->patch, world);
    struct race race = {id, NO_DIRECTION, world->alive & ~team, HORIZON, FOOD_HORIZON};
    struct territory split = territory_split(&survey, race);

    int hops = hops_to_food(judge, &split.own, snake->head);
    int64_t total = wealth(world, team) - judge->first_wealth;
    total -=
        (wealth(world, judge->rivals) - judge->first_rival_wealth) * taste->rival_meal / MEAL_WORTH;
    total -= HOP_WORTH * (hops + world->tick - judge->first_tick);
    total += EARLY_WORTH * meal_ages(judge, world, snake);
    int ground = outcome_allows_spawn(world) ? taste->ground : taste->last_ground;
    total += ground * territory_lead(&split) / TERRITORY_WHOLE;
    total += taste->food * (split.own.food - split.rivals.food);
    total += trap_cost(&split.rivals, taste->rival_trapped) - trap_cost(&split.own, TRAPPED_COST);
    total += taste->rival_death * snake_set_count(judge->rivals & ~world->alive);
    total -=
        hunger_cost(world, snake, hops) + CLOSING_COST * danger_closing_depth(world, snake->head);
    return (int)total;
}

void territory_judge_init(struct territory_judge *judge, const struct bot_view *view,
                          struct patience *patience)
{
    const struct world *world = view->world;
    cell_t head = world->snakes[view->snake].head;
    struct survey survey;
    patch_cut(&judge->patch, world, head);
    patience_apply(patience, world, view->snake, &judge->patch);
    territory_survey(&survey, &judge->patch, world);
    judge->judge = (struct judge){
        .score = score,
        .draw_score = -TRAPPED_COST / 2,
        .default_nodes = 300,
        .nodes_per_poll = 16,
        .frozen = world->alive & ~survey.bodies & ~snake_bit(view->snake),
    };
    snake_set team = world_team(world, view->snake);
    judge->rivals = survey.bodies & ~team;
    judge->first_wealth = wealth(world, team);
    judge->first_rival_wealth = wealth(world, judge->rivals);
    judge->first_food = survey.food;
    judge->first_tick = world->tick;
    judge->to_food = food_routes_get(view->food_routes, world);
    enum direction hop = routes_next(judge->to_food, head);
    judge->first_hops =
        hop == NO_DIRECTION ? 0 : routes_hops(judge->to_food, world_step(world, head, hop));
}
