/* Chooses a route to the food: the shortest, then improved by annealing for what it leaves behind.
 *
 * A body that stays on the streets is safe whatever the route. Any other route is taken only with
 * a proof that the snake can go on after its meal. */
#pragma once

#include "common/bots/autopilot/detour.h"
#include "common/bots/autopilot/escape.h"
#include "common/bots/autopilot/score.h"

enum proof {
    PROOF_NONE,    /* the body and the route both keep to the streets */
    PROOF_STREETS, /* it can get back onto the streets */
    PROOF_LOOP,    /* it can go round and round */
};

struct planner {
    int variations; /* how many routes it tries after the shortest; may be 0 */
    struct detours detours;
    struct scorer scorer;
    struct escape escape;
};

void planner_open(struct planner *planner, const struct trail *trail, int variations);
void planner_close(struct planner *planner);

/* Leaves the trail as it was, and `route` too if it finds none that is safe. */
bool planner_route(struct planner *planner, struct trail *trail, cell_t food, enum proof proof,
                   struct path *route);

/* Whether the head can reach the tail through cells that are free now. */
bool planner_reaches_tail(struct planner *planner, struct trail *trail);
