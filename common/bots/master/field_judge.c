#include "common/bots/master/judges.h"

static float log_odds_of(const struct field_judge *judge, const struct survey *survey, int id)
{
    struct features features;
    struct activity activity;
    field_features(&judge->field, survey, id, &features);
    return network_run(judge->network, &features, &activity);
}

static int score(const struct judge *base, const struct world *world, int id)
{
    const struct field_judge *judge = CONTAINER_OF(base, const struct field_judge, duel);
    struct survey survey;
    territory_survey(&survey, &judge->field.patch, world);
    return (int)(SCORE_PER_LOG_ODDS * log_odds_of(judge, &survey, id));
}

static void rate(const struct melee_judge *base, const struct world *world, float *log_odds)
{
    const struct field_judge *judge = CONTAINER_OF(base, const struct field_judge, melee);
    struct survey survey;
    territory_survey(&survey, &judge->field.patch, world);
    FOR_EACH_SNAKE (id, world->alive)
        *log_odds++ = log_odds_of(judge, &survey, id);
}

void field_judge_init(struct field_judge *judge, const struct network *network,
                      const struct world *world)
{
    judge->duel = (struct judge){
        .score = score,
        .draw_score = DUEL_DRAW_SCORE,
        .tracks_rival = true,
        .selective = true,
        .default_nodes = 2000,
        .nodes_per_poll = 32,
    };
    judge->melee = (struct melee_judge){rate, .default_nodes = 600};
    judge->network = network;
    field_init(&judge->field, world);
}
