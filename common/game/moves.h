/* The moves that are not plainly fatal, as a set with bit n for direction n. */
#pragma once

#include "common/base/rng.h"
#include "common/game/world.h"

/* Whether a head could be on this cell next turn: no wall, and no body but a tail that is leaving.
 */
static inline bool moves_cell_is_open(const struct world *world, cell_t cell)
{
    if (!(world->cells[cell] & CELL_BLOCKED))
        return true;
    if (world->cells[cell] & CELL_WALL)
        return false;
    const struct snake *snake = &world->snakes[world_snake_at(world, cell)];
    return snake_tail(snake) == cell && snake_tail_leaves(snake);
}

/* The moves of a living snake that are not into a wall or a body. */
unsigned moves_open(const struct world *world, int id);

/* One of them, uniformly; straight on if there is none. */
enum direction moves_random(const struct world *world, int id, struct rng *rng);
