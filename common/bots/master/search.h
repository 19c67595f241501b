/* Look-ahead: alpha-beta over the rule engine, deepened until the budget is spent.
 *
 * It is cautious: it supposes that the rivals see each move before they answer it. */
#pragma once

#include "common/bots/bot.h"

enum {
    SCORE_WIN = 1 << 28,           /* less the turns that it takes; a death is the negative */
    SCORE_DECIDED = SCORE_WIN / 2, /* judges stay within this, either way */
    HINT_COUNT = 1 << 17,
};

/* The transposition table: the move that was best at each node seen lately. It only orders moves,
 * so an entry that is stale, or meant for another node, costs nothing but time. */
struct hints {
    uint16_t entries[HINT_COUNT];
};

/* How a game is searched. */
struct judge {
    /* How good a position is for a living snake. */
    int (*score)(const struct judge *judge, const struct world *world, int id);
    int draw_score;    /* for dying together with the last rival */
    bool tracks_rival; /* the nearest rival's moves all count, however far away it is */
    bool selective;    /* forced lines and close fights are followed further than the rest */
    int default_nodes;
    int nodes_per_poll; /* of `out_of_time` */
    snake_set frozen;   /* too far away to matter: they stay where they are */
};

struct verdict {
    enum direction move;
    int score; /* of the deepest search that was finished */
};

/* A node is one turn resolved. With `nodes` at 0, it searches until the view is out of time, or
 * else for the judge's default. The shallowest search, of a few nodes, is always finished.
 * It can take 700 KB of stack. */
struct verdict search_best(const struct bot_view *view, const struct judge *judge, int nodes,
                           struct hints *hints, struct rng *rng);
