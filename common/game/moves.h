/* The moves that are not plainly fatal, as a set with bit n for direction n. */
#pragma once

#include "common/base/rng.h"
#include "common/game/world.h"

/* Whether a head could be here next turn: no wall, and no body but a tail that is leaving. */
static inline bool moves_cell_is_open(const struct world *world, cell_t cell)
{
    return !(world->cells[cell] & (CELL_WALL | CELL_STAYS));
}

/* The moves of a living snake that are not into a wall or a body. */
static inline unsigned moves_open(const struct world *world, int id)
{
    const struct snake *snake = &world->snakes[id];
    cell_t head = snake->head;
    if (world_is_plain(world)) {
        return (unsigned)moves_cell_is_open(world, head - world->grid.stride) << UP |
               (unsigned)moves_cell_is_open(world, head - 1) << LEFT |
               (unsigned)moves_cell_is_open(world, head + 1) << RIGHT |
               (unsigned)moves_cell_is_open(world, head + world->grid.stride) << DOWN;
    }
    unsigned open = 0;
    FOR_EACH_DIRECTION (move)
        open |= (unsigned)moves_cell_is_open(world, world_step(world, head, move)) << move;
    /* A ghost's neck leaves no mark, and it is too short to meet any other part of itself. */
    bool is_ghost = snake_set_has(world->ghosts, id);
    if ((world->rules.blocks_reverse || is_ghost) && snake->length > 1 &&
        snake_segment(snake, 1) != head)
        open &= ~(1U << direction_opposite(snake->heading));
    return open;
}

/* One of them, uniformly; straight on if there is none. */
static inline enum direction moves_random(const struct world *world, int id, struct rng *rng)
{
    /* Each set's directions, repeated to twelve: a multiple of every size that a set can have. */
    static const char dealt[16][16] = {
        "",
        "000000000000",
        "111111111111",
        "010101010101",
        "222222222222",
        "020202020202",
        "121212121212",
        "012012012012",
        "333333333333",
        "030303030303",
        "131313131313",
        "013013013013",
        "232323232323",
        "023023023023",
        "123123123123",
        "012301230123",
    };
    int card = rng_below(rng, 12);
    unsigned open = moves_open(world, id);
    return open ? (enum direction)(dealt[open][card] - '0') : world->snakes[id].heading;
}
