#include "common/game/moves.h"

unsigned moves_open(const struct world *world, int id)
{
    const struct snake *snake = &world->snakes[id];
    unsigned open = 0;
    FOR_EACH_DIRECTION (move)
        open |= (unsigned)moves_cell_is_open(world, world_step(world, snake->head, move)) << move;
    if (world->rules.blocks_reverse && snake->length > 1)
        open &= ~(1U << direction_opposite(snake->heading));
    return open;
}

enum direction moves_random(const struct world *world, int id, struct rng *rng)
{
    unsigned open = moves_open(world, id);
    if (!open)
        return world->snakes[id].heading;
    for (int skip = rng_below(rng, __builtin_popcount(open)); skip > 0; skip--)
        open &= open - 1;
    return (enum direction)__builtin_ctz(open);
}
