/* Random variations of a route: leave it somewhere, wander a little, and rejoin it. */
#pragma once

#include "common/base/rng.h"
#include "common/bots/autopilot/finder.h"
#include "common/bots/autopilot/pockets.h"

struct detours {
    struct path route; /* the one that is varied */
    int32_t *ranks;    /* by cell: the last step of the route that is there, from 1; else 0 */
    int shared;        /* how many of its steps the trail still begins with */
    struct finder finder;
    struct pockets pockets;
};

void detours_open(struct detours *detours, const struct trail *trail);
void detours_close(struct detours *detours);

/* Makes the trail's steps the route to vary. They end on the food. */
void detours_adopt(struct detours *detours, const struct trail *trail);

/* Puts the route on the trail with every pocket beside it filled. It must keep to the streets. */
void detours_fill_pockets(struct detours *detours, struct trail *trail);

/* Puts a variation on the trail, in place of the route or of the last variation. It may fail. */
bool detours_try(struct detours *detours, struct trail *trail, struct rng *rng);
