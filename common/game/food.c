#include "common/game/food.h"

#include <stdlib.h>

#include "common/game/change.h"

enum {
    GUESSES_MAX = 24,     /* random cells tried before counting the free ones */
    CELLS_PER_FOOD = 400, /* a large arena gets one more food for this much ground */
    CORPSE_FOOD_SPACING = 2,
};

static bool is_beside_a_head(const struct world *world, cell_t cell)
{
    bool beside = false;
    FOR_EACH_SNAKE (id, world->alive) {
        int apart = abs(world->snakes[id].head - cell);
        beside |= (apart == 1) | (apart == world->grid.stride);
    }
    return beside;
}

static bool may_hold_food(const struct world *world, cell_t cell)
{
    if (world->cells[cell] & (CELL_BLOCKED | CELL_FOOD))
        return false;
    return world->rules.family != FAMILY_OFFICIAL || !is_beside_a_head(world, cell);
}

static cell_t pick_by_counting(const struct world *world, const cell_t *cells, int count,
                               struct rng *rng)
{
    int free_count = 0;
    for (int i = 0; i < count; i++)
        free_count += may_hold_food(world, cells[i]);
    int skip = rng_below(rng, free_count);
    for (int i = 0; i < count; i++) {
        if (may_hold_food(world, cells[i]) && skip-- == 0)
            return cells[i];
    }
    return NO_CELL;
}

/* A uniformly chosen cell that new food may take, or NO_CELL. */
static cell_t pick_cell(const struct world *world, struct spawner *spawner)
{
    const struct maze *maze = spawner->maze;
    int count = world->rules.family == FAMILY_CLASSIC ? maze->ground_count : maze->looped_count;
    for (int guess = 0; guess < GUESSES_MAX; guess++) {
        cell_t cell = maze->ground[rng_below(&spawner->rng, count)];
        if (may_hold_food(world, cell))
            return cell;
    }
    /* The closing walls bury most of an arena, and it can simply try again next tick. */
    if (world->rules.family == FAMILY_ARENA && world->tick > 0)
        return NO_CELL;
    return pick_by_counting(world, maze->ground, count, &spawner->rng);
}

void food_scatter(struct world *world, int count, struct spawner *spawner)
{
    for (cell_t cell; count > 0 && (cell = pick_cell(world, spawner)) != NO_CELL; count--)
        world_add_food(world, cell);
}

int food_wanted(const struct world *world, const struct maze *maze)
{
    const struct rules *rules = &world->rules;
    if (!rules->food_per_slot)
        return rules->food_min;
    struct area safe = world->safe;
    int ground = min_int(maze->looped_count, (safe.right - safe.left) * (safe.bottom - safe.top));
    int wanted = rules->food_min + rules->food_per_slot * world->slots + ground / CELLS_PER_FOOD;
    return min_int(wanted, FOOD_MAX / 2);
}

static bool add_food(struct world *world, cell_t cell, struct turn *turn)
{
    if (cell == NO_CELL || world->food_count == FOOD_MAX || turn->event_count == TURN_EVENTS_MAX)
        return false;
    change_record(world, turn, EVENT_FOOD, 0, 0, cell);
    return true;
}

/* Not from a ghost, nor from a snake whose player left: either would be food for nothing. */
static void drop_corpses(struct world *world, const struct maze *maze, struct turn *turn)
{
    FOR_EACH_SNAKE (id, turn->moved & ~turn->ghosts & ~world->alive) {
        const struct snake *corpse = &world->snakes[id];
        for (int i = 1; corpse->cause != CAUSE_NONE && i < corpse->length;
             i += CORPSE_FOOD_SPACING) {
            cell_t cell = snake_segment(corpse, i);
            if (maze->looped[cell] && may_hold_food(world, cell))
                add_food(world, cell, turn);
        }
    }
}

void food_spawn(struct world *world, struct spawner *spawner, struct turn *turn)
{
    if (world->rules.corpse_food)
        drop_corpses(world, spawner->maze, turn);

    int missing = food_wanted(world, spawner->maze) - world->food_count;
    if (missing <= 0 && world->rules.food_chance > 0)
        missing = 100 - rng_below(&spawner->rng, 100) < world->rules.food_chance;
    while (missing > 0 && add_food(world, pick_cell(world, spawner), turn))
        missing--;
}
