/* The two ways in which `master` scores the positions at the end of its look-ahead. */
#pragma once

#include "common/bots/master/network.h"
#include "common/bots/master/search.h"
#include "common/bots/patience.h"

enum {
    SCORE_PER_LOG_ODDS = 1024
};

/* Asks a network, where features_apply says that one can be asked. */
struct network_judge {
    struct judge judge;
    const struct networks *networks;
};

struct network_judge network_judge_make(const struct networks *networks);

/* Weighs territory, food and points near the snake, in any game. It serves for one move. */
struct territory_judge {
    struct judge judge;
    struct patch patch;
    const struct routes *to_food;
    snake_set rivals;
    int64_t first_wealth, first_rival_wealth;
    struct plane first_food;
    int first_tick;
    int first_hops; /* to the nearest food */
};

void territory_judge_init(struct territory_judge *judge, const struct bot_view *view,
                          struct patience *patience);
