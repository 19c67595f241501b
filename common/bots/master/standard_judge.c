#include "common/bots/master/judges.h"
#include "common/bots/master/standard_features.h"

static int score(const struct judge *base, const struct world *world, int id)
{
    const struct duel_judge *judge = (const struct duel_judge *)base;
    struct features features;
    struct activity activity;
    standard_features_of_duel(&features, world, id);
    return (int)(SCORE_PER_LOG_ODDS * network_run(judge->network, &features, &activity));
}

struct duel_judge duel_judge_make(const struct network *network)
{
    struct judge judge = {
        .score = score,
        .draw_score = DUEL_DRAW_SCORE,
        .tracks_rival = true,
        .selective = true,
        .default_nodes = 4000,
        .nodes_per_poll = 128,
    };
    return (struct duel_judge){judge, network};
}

static void rate(const struct melee_judge *base, const struct world *world, float *log_odds)
{
    const struct standard_melee_judge *judge = (const struct standard_melee_judge *)base;
    int count = snake_set_count(world->alive);
    const struct network *network = count > 2 ? judge->network : &network_for_duels;
    struct features features[MELEE_SNAKES_MAX];
    struct activity activity;
    standard_features_of_all(features, world);
    for (int i = 0; i < count; i++)
        log_odds[i] = network_run(network, &features[i], &activity);
}

struct standard_melee_judge standard_melee_judge_make(const struct network *network)
{
    return (struct standard_melee_judge){{rate, .default_nodes = 1500}, network};
}
