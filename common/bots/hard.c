/* `hard` splits the board with its rivals after each move that it could make. It goes for the food
 * that it reaches first, and likes moves that leave it more ground and them less. */
#include "common/bots/choice.h"
#include "common/bots/danger.h"
#include "common/bots/types.h"

enum {
    HORIZON = 32,
    FOOD_HORIZON = 160,
    GROUND_WORTH = 80, /* of holding all of it, rather than half */
    FOOD_WORTH = 80,
    CORNERED_COST = 300 * CHOICE_HOP, /* rivals could shut it in, if they chose to */
    WAIT_COST = 10 * CHOICE_HOP,
    CUT_OFF_WORTH = 40 * CHOICE_HOP,
};

static const int head_on_worths[] = {
    [HEAD_ON_WON] = 5 * CHOICE_HOP,
    [HEAD_ON_LOST] = -CHOICE_HEAD_ON,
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
    struct race race = {id, choice->move, world->alive & ~world_team(world, id), HORIZON,
                        FOOD_HORIZON};
    struct territory split = territory_split(choice->survey, race);

    int hops = split.own.food_hops;
    if (hops == NO_ROUTE)
        hops = FOOD_HORIZON + choice_detour(choice);
    int rating = GROUND_WORTH * territory_lead(&split) / TERRITORY_WHOLE +
                 FOOD_WORTH * (split.own.food - split.rivals.food) -
                 appetite(&world->snakes[id]) * hops;
    if (split.own.lasts != NO_ROUTE)
        rating -= choice_trap_cost(choice) + CORNERED_COST - CHOICE_HOP / 4 * split.own.lasts;
    else if (split.own.waits)
        rating -= WAIT_COST * split.own.waits;
    if (split.rivals.lasts != NO_ROUTE)
        rating += CUT_OFF_WORTH;
    return rating + head_on_worths[danger_of_head_on(world, id, choice->cell)];
}

static enum direction hard_move(struct bot *bot, const struct bot_view *view)
{
    return choice_best(bot, view, bot->memory, rate);
}

const struct bot_type bot_hard = {
    .name = "hard",
    .summary = "races for food that it can win, contests territory and cuts others off",
    .memory_size = sizeof(struct patience),
    .move = hard_move,
};
