/* Battlesnake's opening position on an open board. Private to common/game. */
#pragma once

#include "common/game/spawn.h"

/* How many snakes it can place on a board of this size. */
int official_start_capacity(int width, int height);

/* Places these snakes and the first food. */
void official_start(struct world *world, snake_set snakes, struct spawner *spawner);
