#include "common/bots/master/judges.h"

/* In a small area, a hunt for food costs more often the bonus for outlasting than it is worth. */
enum {
    POINT_WORTH = 150,
    HUNTING_CELLS_MIN = 6144,
    HUNTED_POINT_WORTH = 600,
    HOPS_A_POINT = 20,
};

static int score(const struct judge *base, const struct world *world, int id)
{
    const struct siege_judge *judge = (const struct siege_judge *)base;
    const struct appetite *appetite = &judge->appetite;
    struct survey survey;
    struct features features;
    struct activity activity;
    siege_survey(judge->siege, world, &survey);
    struct territory split = siege_features(judge->siege, &survey, id, &features);
    int safety = (int)(SCORE_PER_LOG_ODDS * network_run(judge->network, &features, &activity));
    if (!judge->point_worth)
        return safety;
    int lead = appetite_gain(appetite, world) - appetite_rival_gain(appetite, world);
    return safety + judge->point_worth * lead -
           judge->hop_worth * appetite_hops(appetite, &survey, id, &split.own);
}

void siege_judge_init(struct siege_judge *judge, const struct network *network, struct siege *siege)
{
    *judge = (struct siege_judge){.network = network, .siege = siege};
    judge->judge = (struct judge){
        .score = score,
        .tracks_rival = true,
        .selective = true,
        .default_nodes = 2000,
        .nodes_per_poll = 16,
        .frozen = siege->absent,
    };
}

void siege_judge_whet(struct siege_judge *judge, const struct bot_view *view,
                      struct patience *patience, struct itinerary *itinerary)
{
    struct area safe = view->world->safe;
    bool hunts = (safe.right - safe.left) * (safe.bottom - safe.top) > HUNTING_CELLS_MIN;
    judge->point_worth = hunts ? HUNTED_POINT_WORTH : POINT_WORTH;
    judge->hop_worth = hunts ? HUNTED_POINT_WORTH / HOPS_A_POINT : 0;

    struct survey survey;
    patience_apply(patience, view->world, view->snake, judge->siege->patches);
    siege_survey(judge->siege, view->world, &survey);
    appetite_init(&judge->appetite, view, &survey, hunts ? itinerary : NULL);
}
