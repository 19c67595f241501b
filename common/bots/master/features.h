/* What the network is told about a position on Battlesnake's standard board.
 *
 * Each feature is a small whole number, such as the cells that a snake reaches first, and each of
 * its values has a row of weights to itself. None changes when the board is turned or mirrored.
 * After any change to them, the weights must be fitted again. */
#pragma once

#include "common/game/world.h"

enum {
    FEATURES_MAX = 68,
    FEATURE_ROWS = 1585
};

struct features {
    uint16_t count;
    uint16_t rows[FEATURES_MAX];
};

/* Whether this is the game that the features describe: two to four snakes under the standard rules,
 * without teams, on an 11x11 board without walls or hazards. Costs what the board does. */
bool features_apply(const struct world *world);

/* The position as a living snake sees it. At least one other must be alive. */
void features_of(struct features *features, const struct world *world, int id);
