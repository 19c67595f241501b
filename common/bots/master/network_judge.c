#include "common/bots/master/judges.h"

enum {
    MELEE_MEAL_WORTH = 450
};

static int score(const struct judge *base, const struct world *world, int id)
{
    const struct network_judge *judge = (const struct network_judge *)base;
    struct features features;
    struct activity activity;
    features_of(&features, world, id);
    float log_odds = network_run(networks_for(judge->networks, world), &features, &activity);
    return (int)(SCORE_PER_LOG_ODDS * log_odds) +
           judge->meal_worth * (world->snakes[id].length - judge->first_length);
}

struct network_judge network_judge_make(const struct networks *networks)
{
    struct judge judge = {
        .score = score,
        .draw_score = -SCORE_PER_LOG_ODDS / 2, /* it expects to outplay its rival */
        .tracks_rival = true,
        .selective = true,
        .default_nodes = 4000,
        .nodes_per_poll = 128,
    };
    return (struct network_judge){judge, networks};
}

void network_judge_whet(struct network_judge *judge, const struct world *world, int id)
{
    judge->meal_worth = snake_set_count(world->alive) > 2 ? MELEE_MEAL_WORTH : 0;
    judge->first_length = world->snakes[id].length;
}
