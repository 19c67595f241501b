/* Keeps a bot from circling for ever near food that it wants but dares not take.
 *
 * When a snake has stayed in one place for a while without a meal, it gives up the food around
 * there for a time. Only in the arena: elsewhere circling can be wise, and food is life. */
#pragma once

#include "common/bots/patch.h"

enum {
    PATIENCE_PLACES = 4
};

struct place {
    cell_t cell;
    int since_tick;
};

/* Zeroed, it is ready for a round. */
struct patience {
    int extra_ticks; /* that it waits before it gives up */
    struct place stay;
    int length; /* of the snake when the stay began */
    struct place given_up[PATIENCE_PLACES];
    int give_ups;
};

/* Call it once a move. Takes the food that has been given up off the patch's list. */
void patience_apply(struct patience *patience, const struct world *world, int id,
                    struct patch *patch);
