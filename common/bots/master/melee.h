/* Look-ahead for three or four snakes on a small board, by Monte Carlo tree search.
 *
 * The cautious search of search.h would have all rivals gang up, and so leave them every meal. Here
 * each snake picks its own move, for its own chance of winning, without seeing the others'. The
 * lines that they favour are followed furthest, and a judge rates where each line ends. */
#pragma once

#include "common/bots/bot.h"

enum {
    MELEE_SNAKES_MAX = 4,
    MELEE_BRANCHES_MAX = 1 << 17
};

/* The memory for a tree. Zeroed, it is ready. */
struct melee {
    struct branch *branches;
};

struct melee_judge {
    /* Gives the log-odds of winning for each of two or more living snakes, in the order of ids. */
    void (*rate)(const struct melee_judge *judge, const struct world *world, float *log_odds);
    int default_nodes;
};

/* What a search found for one snake. */
struct outlook {
    float chance;               /* of winning */
    float visits[NO_DIRECTION]; /* how often it chose each move */
};

/* Fills in `outlooks[id]` for each living snake; the view may be of NO_SNAKE. A node is one line
 * followed to its end. With `nodes` at 0, it searches until the view is out of time, or else for
 * the judge's default. */
void melee_search(struct melee *melee, const struct bot_view *view, const struct melee_judge *judge,
                  int nodes, struct rng *rng, struct outlook *outlooks);

enum direction outlook_favourite(const struct outlook *outlook);

/* Each living snake's chance of winning by the judge alone, in the order of their ids. */
void melee_chances(float *chances, const struct world *world, const struct melee_judge *judge);

void melee_free(struct melee *melee);
