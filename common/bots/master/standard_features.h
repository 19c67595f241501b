/* The features of a position on Battlesnake's standard board. None changes when the board is turned
 * or mirrored. */
#pragma once

#include "common/bots/master/features.h"
#include "common/game/world.h"

/* Whether this is the game that the features describe: a field (field.h) under the standard rules,
 * on an 11x11 board without walls or hazards. Costs what the board does. */
bool standard_features_apply(const struct world *world);

/* The position as one of the two living snakes sees it. */
void standard_features_of_duel(struct features *features, const struct world *world, int id);

/* As each living snake sees it, in the order of their ids. */
void standard_features_of_all(struct features *features, const struct world *world);
