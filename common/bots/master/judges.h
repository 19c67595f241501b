/* The ways in which `master` scores the positions at the end of its look-ahead. */
#pragma once

#include "common/bots/master/appetite.h"
#include "common/bots/master/field.h"
#include "common/bots/master/melee.h"
#include "common/bots/master/network.h"
#include "common/bots/master/search.h"
#include "common/bots/master/siege.h"
#include "common/bots/patience.h"

enum {
    SCORE_PER_LOG_ODDS = 1024,
    DUEL_DRAW_SCORE = -SCORE_PER_LOG_ODDS / 2, /* it expects to outplay its rival */
};

/* These two ask the networks for Battlesnake's standard board, see standard_features.h. */
struct duel_judge {
    struct judge judge;
    const struct network *network;
};

struct duel_judge duel_judge_make(const struct network *network);

struct standard_melee_judge {
    struct melee_judge judge;
    const struct network *network; /* until two are left */
};

struct standard_melee_judge standard_melee_judge_make(const struct network *network);

/* Asks a network about Battlesnake's other games, see field.h. It serves for one move. */
struct field_judge {
    struct judge duel;
    struct melee_judge melee;
    const struct network *network;
    struct field field;
};

void field_judge_init(struct field_judge *judge, const struct network *network,
                      const struct world *world);

/* Asks a network who will outlast the rest in the arena's sudden death. It serves for one move. */
struct siege_judge {
    struct judge judge;
    const struct network *network;
    struct siege *siege;
    int point_worth, hop_worth;
    struct appetite appetite;
};

/* Its scores are the network's own, as training needs them. The siege must be up to date. */
void siege_judge_init(struct siege_judge *judge, const struct network *network,
                      struct siege *siege);

/* Makes it care for points as well. */
void siege_judge_whet(struct siege_judge *judge, const struct bot_view *view,
                      struct patience *patience, struct itinerary *itinerary);

/* Weighs territory, food and points near the snake, in any game. It serves for one move. */
struct territory_judge {
    struct judge judge;
    struct patch patch;
    struct appetite appetite;
    const struct siege *siege;
};

/* With a siege that is up to date, it plans for the closing walls; else that is NULL. The last two
 * are the bot's own, and are used in the arena alone. */
void territory_judge_init(struct territory_judge *judge, const struct bot_view *view,
                          const struct siege *siege, struct patience *patience,
                          struct itinerary *itinerary);
