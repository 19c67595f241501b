/* `hard` splits the board with its rivals after each move that it could make. It goes for the food
 * that it reaches first, and likes moves that leave it more ground and them less. */
#include "common/bots/choice.h"
#include "common/bots/danger.h"
#include "common/bots/types.h"

enum {
    HORIZON = 20,
    FOOD_HORIZON = 64,
    GROUND_WORTH = 400, /* of holding all of it, rather than half */
    FOOD_WORTH = 30,
    CORNERED_COST = 100 * CHOICE_HOP, /* rivals could shut it in, if they chose to */
    CUT_OFF_WORTH = 20 * CHOICE_HOP,
};

/* Food counts for more as health runs low. */
static int appetite(const struct snake *snake)
{
    return CHOICE_HOP * (snake->health < HEALTH_MAX / 3 ? 4 : 1);
}

static int rate(const struct choice *choice)
{
    const struct world *world = choice->view->world;
    int id = choice->view->snake;
    struct race race = {id, choice->move, world->alive & ~world_team(world, id), HORIZON, FOOD_HORIZON};
    struct territory split = territory_split(choice->survey, race);

    int hops = split.own.food_hops;
    if (hops == NO_ROUTE)
        hops = FOOD_HORIZON + choice_detour(choice);
    int rating = GROUND_WORTH * territory_lead(&split) / TERRITORY_WHOLE +
                 FOOD_WORTH * (split.own.food - split.rivals.food) -
                 appetite(&world->snakes[id]) * hops;
    if (split.own.lasts != NO_ROUTE)
        rating -= choice_trap_cost(choice) + CORNERED_COST - CHOICE_HOP / 4 * split.own.lasts;
    if (split.rivals.lasts != NO_ROUTE)
        rating += CUT_OFF_WORTH;
    return rating - CHOICE_HEAD_ON * danger_of_head_on(world, id, choice->cell);
}

static enum direction hard_move(struct bot *bot, const struct bot_view *view)
{
    return choice_best(bot, view, rate);
}

const struct bot_type bot_hard = {
    .name = "hard",
    .summary = "races for food that it can win, contests territory and cuts others off",
    .move = hard_move,
};
