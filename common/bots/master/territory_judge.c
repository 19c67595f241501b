#include "common/bots/danger.h"
#include "common/bots/master/judges.h"
#include "common/game/outcome.h"

enum {
    HOP_WORTH = 100,
    CLOSING_COST = 8 * HOP_WORTH, /* for each cell of depth */
    LIFE_WORTH = 3 * HOP_WORTH,   /* see lifetimes.h */
    SIEGE_CAUTION = 6,            /* times the usual fear of traps, as nobody respawns */
    STAND_OFF_DISTANCE = 6,
    STAND_OFF_TICKS = 36,
    HUNGER_MARGIN = 10,
    DEFAULT_NODES = 400,
    FIGHT_NODES = 2500,
};

/* What matters differs with how a game is won. */
static const struct taste {
    int horizon;          /* of the territory fill */
    int meal, rival_meal; /* or a point, where points are scored */
    int ground;           /* all of it */
    int food;             /* each that it reaches first */
    int trapped, rival_trapped, rival_death;
} tastes[] = {
    [FAMILY_ARENA] = {.horizon = 20,
                      .meal = 2000,
                      .rival_meal = 1000,
                      .ground = 250,
                      .trapped = 15000,
                      .rival_trapped = 4000},
    [FAMILY_CLASSIC] = {.horizon = 28, .meal = 7000, .trapped = 60000},
    [FAMILY_OFFICIAL] = {.horizon = 28,
                         .meal = 7000,
                         .rival_meal = 3500,
                         .ground = 30000,
                         .food = 200,
                         .trapped = 40000,
                         .rival_trapped = 40000,
                         .rival_death = 80000},
};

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

static int score(const struct judge *base, const struct world *world, int id)
{
    const struct territory_judge *judge = (const struct territory_judge *)base;
    const struct appetite *appetite = &judge->appetite;
    const struct taste *taste = &tastes[world->rules.family];
    struct survey survey;
    territory_survey(&survey, &judge->patch, world);
    struct race race = {id, NO_DIRECTION, world->alive & ~appetite->team, taste->horizon,
                        appetite->itinerary ? 0 : APPETITE_FAR_HOPS - APPETITE_DETOUR_MAX};
    struct territory split = territory_split(&survey, race);

    int trapped = taste->trapped * (judge->siege ? SIEGE_CAUTION : 1);
    int hops = appetite_hops(appetite, &survey, id, &split.own);
    return taste->meal * appetite_gain(appetite, world) -
           taste->rival_meal * appetite_rival_gain(appetite, world) +
           taste->rival_death * snake_set_count(appetite->rivals & ~world->alive) +
           taste->ground * territory_lead(&split) / TERRITORY_WHOLE +
           taste->food * (split.own.food - split.rivals.food) +
           trap_cost(&split.rivals, taste->rival_trapped) - trap_cost(&split.own, trapped) -
           HOP_WORTH * hops - hunger_cost(world, &world->snakes[id], hops) -
           CLOSING_COST * danger_closing_depth(world, world->snakes[id].head) +
           (judge->siege ? (int)(LIFE_WORTH * siege_life(judge->siege, world, id)) : 0);
}

/* In a stand-off over food, whoever leaves first loses it. */
static int extra_patience_ticks(const struct world *world, int id)
{
    FOR_EACH_SNAKE (rival, world->alive & ~world_team(world, id))
        if (danger_distance(world, world->snakes[id].head, world->snakes[rival].head) <=
            STAND_OFF_DISTANCE)
            return STAND_OFF_TICKS;
    return 0;
}

void territory_judge_init(struct territory_judge *judge, const struct bot_view *view,
                          const struct siege *siege, struct patience *patience,
                          struct itinerary *itinerary)
{
    const struct world *world = view->world;
    int id = view->snake;
    struct survey survey;
    judge->siege = siege;
    patch_cut(&judge->patch, world, world->snakes[id].head);
    patience->extra_ticks = extra_patience_ticks(world, id);
    patience_apply(patience, world, id, &judge->patch);
    territory_survey(&survey, &judge->patch, world);
    appetite_init(&judge->appetite, view, &survey,
                  world->rules.family == FAMILY_ARENA ? itinerary : NULL);
    bool to_the_death = judge->appetite.rivals && !outcome_allows_spawn(world);
    judge->judge = (struct judge){
        .score = score,
        .draw_score = -tastes[FAMILY_OFFICIAL].trapped,
        .tracks_rival = to_the_death,
        .selective = to_the_death,
        .default_nodes = to_the_death ? FIGHT_NODES : DEFAULT_NODES,
        .nodes_per_poll = 16,
        .frozen = world->alive & ~survey.bodies & ~snake_bit(id),
    };
}
