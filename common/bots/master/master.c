/* `master` looks ahead over the rule engine, with the best judge that it has for the game. */
#include <stdlib.h>

#include "common/bots/master/judges.h"
#include "common/bots/types.h"

struct memory {
    struct hints hints;
    struct patience patience;
    struct itinerary itinerary;
};

static enum direction master_move(struct bot *bot, const struct bot_view *view)
{
    struct memory *memory = bot->memory;
    if (features_apply(view->world)) {
        struct network_judge judge = network_judge_make(&networks_fitted);
        network_judge_whet(&judge, view->world, view->snake);
        return search_best(view, &judge.judge, bot->config.nodes, &memory->hints, &bot->rng).move;
    }
    struct territory_judge judge;
    territory_judge_init(&judge, view, &memory->patience, &memory->itinerary);
    return search_best(view, &judge.judge, bot->config.nodes, &memory->hints, &bot->rng).move;
}

static void master_free(struct bot *bot)
{
    struct memory *memory = bot->memory;
    itinerary_free(&memory->itinerary);
    free(memory);
}

const struct bot_type bot_master = {
    .name = "master",
    .summary = "looks many turns ahead, and judges by who reaches each cell first",
    .searches = true,
    .settings = {"ms", "nodes"},
    .memory_size = sizeof(struct memory),
    .move = master_move,
    .free = master_free,
};
