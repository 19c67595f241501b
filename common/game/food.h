/* Where and when food appears. Private to common/game. */
#pragma once

#include "common/game/spawn.h"

/* Adds food to a round that is being set up, as far as there is room. */
void food_scatter(struct world *world, int count, struct spawner *spawner);

/* How much food the rules keep on the board. */
int food_wanted(const struct world *world, const struct maze *maze);

/* Adds this turn's food: from its corpses, up to what is wanted, and by chance. */
void food_spawn(struct world *world, struct spawner *spawner, struct turn *turn);
