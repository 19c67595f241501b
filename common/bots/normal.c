/* `normal` takes the next hop to the nearest food, unless it would have no room there. It heeds
 * head-ons only once death is final. */
#include "common/bots/choice.h"
#include "common/bots/danger.h"
#include "common/bots/types.h"
#include "common/game/outcome.h"

static int rate(const struct choice *choice)
{
    const struct world *world = choice->view->world;
    bool shies = !outcome_allows_spawn(world) &&
                 danger_of_head_on(world, choice->view->snake, choice->cell) == HEAD_ON_LOST;
    return -CHOICE_HOP * choice_detour(choice) - CHOICE_HEAD_ON * shies - choice_trap_cost(choice);
}

static enum direction normal_move(struct bot *bot, const struct bot_view *view)
{
    return choice_best(bot, view, NULL, rate);
}

const struct bot_type bot_normal = {
    .name = "normal",
    .version = "0.1.0",
    .summary = "follows next hops to food, and checks that it has room",
    .move = normal_move,
};
