/* A routing table through time: how long a snake alone could last as the arena's walls close in,
 * from each cell of a patch and at each of the next ticks.
 *
 * The walls cut the maze into chambers, and a chamber is the end of a snake if it is too small to
 * circle in, or leads to none that is left later. The table is filled backwards from the end of the
 * round. It ignores bodies. */
#pragma once

#include "common/bots/master/patch_routes.h"

enum {
    LIFE_PER_STEP = 25, /* a life is counted in these parts of a step of the walls, from step 0 */
    LIFETIMES_TICKS = 128,
    LIFETIMES_STEPS = 2,
};

/* Zeroed, it is ready. */
struct lifetimes {
    struct life_frame *frames; /* one for each tick, then one for each step */
    int first_tick;

    /* After each of the next steps, the ground that lasts longest, and all that lasts two more. */
    struct plane best[LIFETIMES_STEPS], lasting[LIFETIMES_STEPS];

    /* Where the snake would spend the last of its life. Being there first is worth a lot. */
    struct plane refuge;
    struct patch_routes to_refuge;
    int refuge_life;

    /* What it was made for. */
    struct plane ground;
    int left, top, steps, room_needed;
};

struct prospect {
    int life;
    int slack;    /* the ticks that the snake could lose, and still last as long */
    int fallback; /* its life if it loses more */
};

/* Makes the table fit the patch, the tick and a snake whose head is in the patch. It keeps what it
 * can from the last update. */
void lifetimes_update(struct lifetimes *table, const struct patch *patch, const struct world *world,
                      const struct snake *snake);

/* For a head at the tick of the update or a later one. All zeros outside the patch. */
struct prospect lifetimes_prospect(const struct lifetimes *table, struct spot spot, int tick);

void lifetimes_free(struct lifetimes *table);
