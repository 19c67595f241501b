/* What a snake risks by its very next step. */
#pragma once

#include "common/game/world.h"

/* The health that a hazard takes from a head that enters the cell. Food there cancels it. */
static inline int danger_hazard_damage(const struct world *world, cell_t cell)
{
    if (world->cells[cell] & CELL_FOOD)
        return 0;
    return world_hazard_at(world, cell) * world->rules.hazard_damage;
}

/* The open moves (see moves.h) after which the snake still has health. */
unsigned danger_survivable_moves(const struct world *world, int id);

/* Whether a cell on the board has no open neighbour. */
bool danger_is_dead_end(const struct world *world, cell_t cell);

/* How many steps a cell lies outside the area that the closing walls are about to leave. */
int danger_closing_depth(const struct world *world, cell_t cell);

enum head_on {
    HEAD_ON_NONE,
    HEAD_ON_WON,
    HEAD_ON_LOST, /* by this snake, or by a teammate */
};

/* The worst that comes of it if the snake and another both move to this cell next. */
enum head_on danger_of_head_on(const struct world *world, int id, cell_t cell);

struct gap {
    int across, down;
};

/* The steps between two cells if nothing were in the way. */
struct gap danger_gap(const struct world *world, cell_t from, cell_t to);
int danger_distance(const struct world *world, cell_t from, cell_t to);
