/* `normal` takes the next hop to the nearest food, unless it would have no room there. */
#include "common/bots/choice.h"
#include "common/bots/danger.h"
#include "common/bots/types.h"

static int rate(const struct choice *choice)
{
    bool head_on = danger_of_head_on(choice->view->world, choice->view->snake, choice->cell);
    return -CHOICE_HOP * choice_detour(choice) - CHOICE_HEAD_ON * head_on -
           choice_trap_cost(choice);
}

static enum direction normal_move(struct bot *bot, const struct bot_view *view)
{
    return choice_best(bot, view, rate);
}

const struct bot_type bot_normal = {
    .name = "normal",
    .summary = "follows next hops to food, and checks that it has room",
    .move = normal_move,
};
