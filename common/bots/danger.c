#include "common/bots/danger.h"

#include <stdlib.h>

#include "common/game/moves.h"

unsigned danger_survivable_moves(const struct world *world, int id)
{
    const struct snake *snake = &world->snakes[id];
    unsigned moves = moves_open(world, id);
    if (!world->rules.hunger && !world->rules.hazard_damage)
        return moves;
    FOR_EACH_DIRECTION (move) {
        cell_t cell = world_step(world, snake->head, move);
        int loss = world->rules.hunger + danger_hazard_damage(world, cell);
        if (loss >= snake->health && !(world->cells[cell] & CELL_FOOD))
            moves &= ~(1U << move);
    }
    return moves;
}

bool danger_is_dead_end(const struct world *world, cell_t cell)
{
    FOR_EACH_DIRECTION (way)
        if (moves_cell_is_open(world, world_step(world, cell, way)))
            return false;
    return true;
}

int danger_closing_depth(const struct world *world, cell_t cell)
{
    if (!world->closes_at_tick)
        return 0;
    struct area safe = world->next_safe;
    int x = grid_x(&world->grid, cell);
    int y = grid_y(&world->grid, cell);
    return abs(x - clamp_int(x, safe.left, safe.right - 1)) +
           abs(y - clamp_int(y, safe.top, safe.bottom - 1));
}

enum head_on danger_of_head_on(const struct world *world, int id, cell_t cell)
{
    enum head_on worst = HEAD_ON_NONE;
    const struct snake *snake = &world->snakes[id];
    FOR_EACH_DIRECTION (side) {
        cell_t beside = world_step(world, cell, side);
        int other_id = world_snake_at(world, beside);
        if (other_id == NO_SNAKE || other_id == id)
            continue;
        const struct snake *other = &world->snakes[other_id];
        if (other->head != beside)
            continue;
        if (other->length >= snake->length || other->team == snake->team)
            return HEAD_ON_LOST;
        worst = HEAD_ON_WON;
    }
    return worst;
}

struct gap danger_gap(const struct world *world, cell_t from, cell_t to)
{
    const struct grid *grid = &world->grid;
    int across = abs(grid_x(grid, from) - grid_x(grid, to));
    int down = abs(grid_y(grid, from) - grid_y(grid, to));
    if (!world->rules.wrapped)
        return (struct gap){across, down};
    return (struct gap){min_int(across, grid->width - across), min_int(down, grid->height - down)};
}

int danger_distance(const struct world *world, cell_t from, cell_t to)
{
    struct gap gap = danger_gap(world, from, to);
    return gap.across + gap.down;
}
