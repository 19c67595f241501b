/* When a round is over, and who did best. */
#pragma once

#include "common/game/world.h"

bool outcome_is_over(const struct world *world);

/* Whether a snake that is dead or seated now can still spawn in this round. */
bool outcome_allows_spawn(const struct world *world);

/* Higher is better and equal is a tie: the team's points in the arena, and how long it lasted
 * under the official rules. */
int outcome_merit(const struct world *world, int id);

/* The winning snake or team of a finished round. Empty for a draw, and for a solo game that did
 * not fill the board. */
snake_set outcome_winners(const struct world *world);

/* For tables and logs: "wall", "self", "body", "head-on", "hunger", "hazard", "crushed", "left". */
const char *cause_name(enum cause cause);
