/* `normal` takes the next hop to the nearest food, unless it would have no room there. Like a
 * person, it is sometimes late for a turn, and it heeds head-ons only once death is final. */
#include "common/bots/choice.h"
#include "common/bots/danger.h"
#include "common/bots/types.h"
#include "common/game/outcome.h"

enum {
    LAPSE_ODDS = 2 /* on one tick in this many, it would rather go straight on */
};

static int rate_next_hop(const struct choice *choice)
{
    const struct world *world = choice->view->world;
    bool shies = !outcome_allows_spawn(world) &&
                 danger_of_head_on(world, choice->view->snake, choice->cell) == HEAD_ON_LOST;
    return -CHOICE_HOP * choice_detour(choice) - CHOICE_HEAD_ON * shies - choice_trap_cost(choice);
}

static int rate_straight_on(const struct choice *choice)
{
    const struct snake *snake = &choice->view->world->snakes[choice->view->snake];
    return rate_next_hop(choice) + 3 * CHOICE_HOP * (choice->move == snake->heading);
}

static enum direction normal_move(struct bot *bot, const struct bot_view *view)
{
    bool lapse = rng_below(&bot->rng, LAPSE_ODDS) == 0;
    return choice_best(bot, view, NULL, lapse ? rate_straight_on : rate_next_hop);
}

const struct bot_type bot_normal = {
    .name = "normal",
    .summary = "follows next hops to food, and checks that it has room",
    .move = normal_move,
};
