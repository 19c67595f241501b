#include "common/bots/master/judges.h"

static int score(const struct judge *judge, const struct world *world, int id)
{
    const struct networks *networks = ((const struct network_judge *)judge)->networks;
    struct features features;
    struct activity activity;
    features_of(&features, world, id);
    const struct network *network = networks_for(networks, world);
    return (int)(SCORE_PER_LOG_ODDS * network_run(network, &features, &activity));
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
