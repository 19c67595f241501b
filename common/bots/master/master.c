/* `master` looks ahead over the rule engine, with the best judge that it has for the game. */
#include "common/base/alloc.h"
#include "common/bots/master/judges.h"
#include "common/bots/types.h"

static enum direction master_move(struct bot *bot, const struct bot_view *view)
{
    if (features_apply(view->world)) {
        struct network_judge judge = network_judge_make(&networks_fitted);
        return search_best(view, &judge.judge, bot->config.nodes, bot->memory, &bot->rng).move;
    }
    struct territory_judge judge;
    territory_judge_init(&judge, view);
    return search_best(view, &judge.judge, bot->config.nodes, bot->memory, &bot->rng).move;
}

static void master_free(struct bot *bot)
{
    free(bot->memory);
}

static void master_start(struct bot *bot)
{
    master_free(bot);
    bot->memory = xcalloc(1, sizeof(struct hints));
}

const struct bot_type bot_master = {
    .name = "master",
    .summary = "looks many turns ahead, and judges by who reaches each cell first",
    .searches = true,
    .settings = {"ms", "nodes"},
    .move = master_move,
    .start = master_start,
    .free = master_free,
};
