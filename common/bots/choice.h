/* Picks the best of a snake's next moves, for bots that look no further than that. */
#pragma once

#include "common/bots/bot.h"
#include "common/bots/patience.h"
#include "common/bots/territory.h"

/* One move that the snake would survive. */
struct choice {
    const struct bot_view *view;
    const struct survey *survey;
    enum direction move;
    cell_t cell;
};

/* Costs, on the scale of a rating, where a hop nearer to food is worth CHOICE_HOP. */
enum {
    CHOICE_HOP = 100,
    CHOICE_HEAD_ON = 900 * CHOICE_HOP,
    CHOICE_TRAPPED = 1000 * CHOICE_HOP,
};

/* The move rated highest, less the harm that hazards and closing walls do. Chance breaks ties.
 * `patience` may be NULL. */
enum direction choice_best(struct bot *bot, const struct bot_view *view, struct patience *patience,
                           int (*rate)(const struct choice *choice));

/* How many hops further the nearest food is by this move than by the next hop, up to a few. */
int choice_detour(const struct choice *choice);

/* Zero if the snake has room after this move, else CHOICE_TRAPPED and up to as much again. */
int choice_trap_cost(const struct choice *choice);
