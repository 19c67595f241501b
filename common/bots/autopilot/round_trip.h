/* A way to the food that leaves another from there to the tail, as in a narrow cul-de-sac.
 *
 * The two are a flow of size two from the food, through free cells that each carry one unit. So if
 * such a pair exists, it is found. */
#pragma once

#include "common/bots/autopilot/trail.h"

/* Extends a trail without steps to the food, or leaves it alone and returns false. */
bool round_trip_extend(struct trail *trail, cell_t food);
