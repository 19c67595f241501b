/* The two ways in which `master` scores the positions at the end of its look-ahead. */
#pragma once

#include "common/bots/master/itinerary.h"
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
    int meal_worth; /* on top of what the network says */
    int first_length;
};

/* Its scores are the networks' own, as training needs them. */
struct network_judge network_judge_make(const struct networks *networks);

/* Makes it keener on food if the snake has several rivals. A search that fears all of them at once
 * would leave them every meal, and end up the shortest. */
void network_judge_whet(struct network_judge *judge, const struct world *world, int id);

/* Weighs territory, food and points near the snake, in any game. It serves for one move. */
struct territory_judge {
    struct judge judge;
    struct patch patch;
    snake_set team, rivals;
    const struct itinerary *itinerary; /* or NULL, to aim for the nearest food that it wins */

    /* As things stood before the look-ahead. */
    const struct routes *to_food;
    struct plane first_food;
    int first_hops; /* to the nearest food */
    int first_wealth, first_rival_wealth;
    int first_length;
    int first_tick;
};

/* The last two are the bot's own, and are used in the arena alone. */
void territory_judge_init(struct territory_judge *judge, const struct bot_view *view,
                          struct patience *patience, struct itinerary *itinerary);
