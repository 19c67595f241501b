/* What the other snakes may do in one turn of the look-ahead.
 *
 * Every joint move would be far too many. So each snake has a likely move, and a reply is all of
 * those, or all of those but for one snake that is near enough to matter. */
#pragma once

#include "common/game/world.h"
#include "common/route/routes.h"

enum {
    REPLIES_MAX = 8
};

struct reply {
    uint8_t snake;
    uint8_t move;
};

struct replies {
    uint8_t likely[SNAKES_MAX];
    struct reply list[REPLIES_MAX];
    int count;   /* at least 1 */
    int nearest; /* the distance to the nearest other head */
};

/* Snakes within `reach` steps of snake `id` matter, and so may the nearest at any distance.
 * `to_food` is from the start of the look-ahead, and is not needed to track a sole rival. */
void replies_list(struct replies *replies, const struct world *world, int id, int reach,
                  bool tracks_rival, const struct routes *to_food);

/* The moves that a snake survives if nobody interferes; if there is none, one that it does not. */
unsigned replies_moves(const struct world *world, int id);
