#include "common/bots/types.h"
#include "common/game/moves.h"

static enum direction random_move(struct bot *bot, const struct bot_view *view)
{
    return moves_random(view->world, view->snake, &bot->rng);
}

const struct bot_type bot_random = {
    .name = "random",
    .version = "0.1.0",
    .summary = "takes any move that is not into a wall or a body",
    .move = random_move,
};
