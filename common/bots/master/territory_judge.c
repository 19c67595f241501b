#include "common/bots/danger.h"
#include "common/bots/master/judges.h"
#include "common/game/outcome.h"

enum {
    HORIZON = 28,
    FAR_HOPS = 60, /* how far off food seems when there is none to aim for */
    DETOUR_MAX = 8,
    HOP_WORTH = 100,
    CLOSING_COST = 8 * HOP_WORTH, /* for each cell of depth */
    HUNGER_MARGIN = 10,
    DEFAULT_NODES = 400,
    FIGHT_NODES = 2500,
};

/* What matters differs with how a game is won. */
static const struct taste {
    int meal, rival_meal;    /* or a point, where points are scored */
    int ground, last_ground; /* all of it: while the dead respawn, and once they do not */
    int last_cell;           /* each that it holds, once the dead stay dead */
    int food;                /* each that it reaches first */
    int trapped, rival_trapped, rival_death;
} tastes[] = {
    [FAMILY_ARENA] = {.meal = 2000,
                      .rival_meal = 1000,
                      .ground = 150,
                      .last_ground = 15000,
                      .last_cell = 40,
                      .trapped = 30000,
                      .rival_trapped = 4000},
    [FAMILY_CLASSIC] = {.meal = 7000, .trapped = 60000},
    [FAMILY_OFFICIAL] = {.meal = 7000,
                         .rival_meal = 3500,
                         .last_ground = 30000,
                         .food = 200,
                         .trapped = 40000,
                         .rival_trapped = 40000,
                         .rival_death = 80000},
};

static int wealth(const struct world *world, snake_set snakes)
{
    int sum = 0;
    FOR_EACH_SNAKE (id, snakes)
        sum += world->rules.food_points ? world->snakes[id].points : world->snakes[id].length;
    return sum;
}

/* The turns since its first meal of the look-ahead, or 0. Without this it could put a meal off for
 * ever, as long as it could still get there in time. */
static int meal_age(const struct territory_judge *judge, const struct survey *survey,
                    const struct snake *snake)
{
    int age = min_int(survey->world->tick - judge->first_tick, snake->length) - 1;
    for (; age > 0; age--) {
        struct spot spot =
            patch_spot(&judge->patch, &survey->world->grid, snake_segment(snake, age));
        if (plane_has(&judge->first_food, spot))
            break;
    }
    return age;
}

/* By the shared table, which reaches beyond the patch. Its hops can be huge, so this counts from
 * where the look-ahead began. */
static int hops_to_far_food(const struct territory_judge *judge, cell_t head)
{
    int further = routes_hops(judge->to_food, head) - judge->first_hops;
    return FAR_HOPS + clamp_int(further, -DETOUR_MAX, DETOUR_MAX);
}

/* What is left of the itinerary. A stop that a rival has taken meanwhile is not crossed off, as
 * that would look like progress. */
static int hops_left(const struct territory_judge *judge, const struct survey *survey,
                     const struct snake *snake)
{
    const struct itinerary *plan = judge->itinerary;
    int stop = 0;
    while (stop < min_int(plan->stop_count, snake->length - judge->first_length) &&
           !(survey->world->cells[plan->stops[stop]] & CELL_FOOD))
        stop++;
    if (stop == plan->stop_count)
        return -meal_age(judge, survey, snake);
    int hops = min_int(itinerary_hops(plan, survey, stop, snake->head),
                       PATCH_WIDTH_MAX * PATCH_HEIGHT_MAX);
    for (stop++; stop < plan->stop_count; stop++)
        hops += itinerary_hops(plan, survey, stop, plan->stops[stop - 1]);
    return hops;
}

static int hops_to_food(const struct territory_judge *judge, const struct survey *survey,
                        const struct snake *snake, const struct claim *claim)
{
    if (judge->itinerary)
        return hops_left(judge, survey, snake);
    int hops =
        claim->food_hops != NO_ROUTE ? claim->food_hops : hops_to_far_food(judge, snake->head);
    return hops - meal_age(judge, survey, snake);
}

static int hunger_cost(const struct world *world, const struct snake *snake, int hops)
{
    if (!world->rules.hunger || world->rules.constricts)
        return 0;
    int per_turn = world->rules.hunger + max_int(danger_hazard_damage(world, snake->head), 0);
    int needed = hops * world->rules.hunger + 2 * per_turn + HUNGER_MARGIN;
    return 4 * HOP_WORTH * max_int(needed - snake->health, 0) +
           HOP_WORTH / 2 * (HEALTH_MAX - snake->health);
}

/* The part of `cost` that a side pays for being shut in, for good or for a while. */
static int trap_cost(const struct claim *claim, int cost)
{
    if (claim->lasts != NO_ROUTE)
        return cost / 2 + cost * 4 / (8 + claim->room);
    return cost / 4 * claim->waits / (4 + claim->waits);
}

static int ground_worth(const struct taste *taste, const struct world *world,
                        const struct territory *split)
{
    if (outcome_allows_spawn(world))
        return taste->ground * territory_lead(split) / TERRITORY_WHOLE;
    return taste->last_ground * territory_lead(split) / TERRITORY_WHOLE +
           taste->last_cell * (3 * split->own.cells - split->rivals.cells);
}

static int score(const struct judge *base, const struct world *world, int id)
{
    const struct territory_judge *judge = (const struct territory_judge *)base;
    const struct taste *taste = &tastes[world->rules.family];
    const struct snake *snake = &world->snakes[id];
    struct survey survey;
    territory_survey(&survey, &judge->patch, world);
    struct race race = {id, NO_DIRECTION, world->alive & ~judge->team, HORIZON,
                        judge->itinerary ? 0 : FAR_HOPS - DETOUR_MAX};
    struct territory split = territory_split(&survey, race);

    int hops = hops_to_food(judge, &survey, snake, &split.own);
    return taste->meal * (wealth(world, judge->team) - judge->first_wealth) -
           taste->rival_meal * (wealth(world, judge->rivals) - judge->first_rival_wealth) +
           taste->rival_death * snake_set_count(judge->rivals & ~world->alive) +
           ground_worth(taste, world, &split) + taste->food * (split.own.food - split.rivals.food) +
           trap_cost(&split.rivals, taste->rival_trapped) - trap_cost(&split.own, taste->trapped) -
           HOP_WORTH * hops - hunger_cost(world, snake, hops) -
           CLOSING_COST * danger_closing_depth(world, snake->head);
}

static void note_start(struct territory_judge *judge, const struct bot_view *view)
{
    const struct world *world = view->world;
    const struct snake *snake = &world->snakes[view->snake];
    judge->first_wealth = wealth(world, judge->team);
    judge->first_rival_wealth = wealth(world, judge->rivals);
    judge->first_length = snake->length;
    judge->first_tick = world->tick;
    judge->to_food = food_routes_get(view->food_routes, world);
    enum direction hop = routes_next(judge->to_food, snake->head);
    if (hop != NO_DIRECTION)
        judge->first_hops = routes_hops(judge->to_food, world_step(world, snake->head, hop));
}

void territory_judge_init(struct territory_judge *judge, const struct bot_view *view,
                          struct patience *patience, struct itinerary *itinerary)
{
    const struct world *world = view->world;
    int id = view->snake;
    *judge = (struct territory_judge){.team = world_team(world, id)};
    struct survey survey;
    patch_cut(&judge->patch, world, world->snakes[id].head);
    patience_apply(patience, world, id, &judge->patch);
    territory_survey(&survey, &judge->patch, world);
    judge->rivals = survey.bodies & ~judge->team;
    bool to_the_death = judge->rivals && !outcome_allows_spawn(world);
    judge->judge = (struct judge){
        .score = score,
        .draw_score = -tastes[FAMILY_OFFICIAL].trapped,
        .tracks_rival = to_the_death,
        .selective = to_the_death,
        .default_nodes = to_the_death ? FIGHT_NODES : DEFAULT_NODES,
        .nodes_per_poll = 16,
        .frozen = world->alive & ~survey.bodies & ~snake_bit(id),
    };
    judge->first_food = survey.food;
    note_start(judge, view);
    if (world->rules.family == FAMILY_ARENA) {
        itinerary_plan(itinerary, &survey, id);
        judge->itinerary = itinerary->stop_count ? itinerary : NULL;
    }
}
