#include "common/game/outcome.h"

static bool has_rivals(const struct world *world, snake_set snakes)
{
    if (!snakes)
        return false;
    int team = world->snakes[__builtin_ctzll(snakes)].team;
    FOR_EACH_SNAKE (id, snakes & (snakes - 1)) {
        if (world->snakes[id].team != team)
            return true;
    }
    return false;
}

/* Classic food always appears while any cell is free. */
static bool is_board_full(const struct world *world)
{
    return world->rules.family == FAMILY_CLASSIC && world->alive && world->food_count == 0;
}

bool outcome_allows_spawn(const struct world *world)
{
    return world->tick < world->rules.sudden_death;
}

bool outcome_is_over(const struct world *world)
{
    if (world->tick >= (world->rules.turn_cap ? world->rules.turn_cap : TICK_MAX))
        return true;
    if (outcome_allows_spawn(world) || has_rivals(world, world->alive))
        return false;
    if (world->rules.plays_on_alone || !has_rivals(world, world->seated))
        return !world->alive || is_board_full(world);
    return true;
}

/* A snake that was seated but never spawned has lasted no time. */
static int ticks_lasted(const struct world *world, int id)
{
    if (snake_set_has(world->alive, id))
        return world->tick + 1;
    return world->snakes[id].cause == CAUSE_NONE ? 0 : world->snakes[id].since_tick;
}

int outcome_merit(const struct world *world, int id)
{
    int merit = 0;
    FOR_EACH_SNAKE (mate, world_team(world, id) & world->seated) {
        if (world->rules.family == FAMILY_OFFICIAL)
            merit = max_int(merit, ticks_lasted(world, mate));
        else
            merit += world->snakes[mate].points;
    }
    return merit;
}

snake_set outcome_winners(const struct world *world)
{
    if (world->rules.family != FAMILY_ARENA && !has_rivals(world, world->seated))
        return is_board_full(world) ? world->alive : 0;

    snake_set best = 0;
    int best_merit = -1;
    FOR_EACH_SNAKE (id, world->seated) {
        int merit = outcome_merit(world, id);
        if (merit > best_merit)
            best = 0;
        if (merit >= best_merit) {
            best |= snake_bit(id);
            best_merit = merit;
        }
    }
    return has_rivals(world, best) ? 0 : best;
}

const char *cause_name(enum cause cause)
{
    static const char *const names[CAUSE_COUNT] = {
        [CAUSE_NONE] = "",         [CAUSE_WALL] = "wall",       [CAUSE_SELF] = "self",
        [CAUSE_BODY] = "body",     [CAUSE_HEAD_ON] = "head-on", [CAUSE_HUNGER] = "hunger",
        [CAUSE_HAZARD] = "hazard", [CAUSE_CRUSHED] = "crushed", [CAUSE_LEFT] = "left",
    };
    assert(cause < CAUSE_COUNT);
    return names[cause];
}
