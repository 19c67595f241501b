#include "common/game/spawn.h"

#include <limits.h>
#include <stdlib.h>

#include "common/game/change.h"
#include "common/game/closing.h"
#include "common/game/food.h"
#include "common/game/official_start.h"

enum {
    TANGLED_SPANS = 4 /* a ghost that has not come clear in this many ghost times dies */
};

/* Turning the list of starts gives each seat a different one from round to round of a fixed map. */
static void start_fairly(struct world *world, snake_set snakes, struct spawner *spawner)
{
    const struct maze *maze = spawner->maze;
    int first = rng_below(&spawner->rng, maze->start_count);
    FOR_EACH_SNAKE (id, snakes) {
        struct start start = maze->starts[(first + id) % maze->start_count];
        change_hatch(world, id, start.cell, start.heading, false);
    }
}

static void start_alone(struct world *world, struct spawner *spawner)
{
    const struct maze *maze = spawner->maze;
    cell_t cell = maze->mark_count ? maze->marks[0]
                                   : maze->ground[rng_below(&spawner->rng, maze->ground_count)];
    enum direction heading = UP;
    while (heading < DOWN && (world->cells[world_step(world, cell, heading)] & CELL_WALL))
        heading++;
    change_hatch(world, 0, cell, heading, false);
}

static bool starts_officially(const struct rules *rules, const struct maze *maze)
{
    return rules->family == FAMILY_OFFICIAL && maze_is_open(maze);
}

bool spawn_has_room(const struct rules *rules, const struct maze *maze, int slots)
{
    if (starts_officially(rules, maze))
        return slots <= official_start_capacity(maze->grid.width, maze->grid.height);
    return slots <= (rules->family == FAMILY_CLASSIC ? 1 : maze->start_count);
}

void spawn_round(struct world *world, const struct rules *rules, struct lineup lineup,
                 struct spawner *spawner)
{
    world_reset(world, rules, &spawner->maze->grid, lineup.slots);
    for (int id = 0; lineup.teams && id < lineup.slots; id++)
        world->snakes[id].team = (uint8_t)(id % lineup.teams);

    if (starts_officially(rules, spawner->maze)) {
        official_start(world, lineup.seated, spawner);
        return;
    }
    if (rules->family != FAMILY_CLASSIC)
        start_fairly(world, lineup.seated, spawner);
    else if (lineup.seated)
        start_alone(world, spawner);
    food_scatter(world, food_wanted(world, spawner->maze), spawner);
}

static void change_player(struct world *world, int id, enum event_kind kind, struct turn *turn)
{
    if (snake_set_has(world->alive, id))
        change_record(world, turn, EVENT_DEATH, id, NO_SNAKE, CAUSE_LEFT);
    change_record(world, turn, kind, id, 0, 0);
}

void turn_seat(struct world *world, int id, struct turn *turn)
{
    change_player(world, id, EVENT_SEAT, turn);
}

void turn_unseat(struct world *world, int id, struct turn *turn)
{
    change_player(world, id, EVENT_UNSEAT, turn);
}

static int distance_to_nearest_head(const struct world *world, cell_t cell)
{
    const struct grid *grid = &world->grid;
    int nearest = INT_MAX;
    FOR_EACH_SNAKE (id, world->alive) {
        cell_t head = world->snakes[id].head;
        nearest = min_int(nearest, abs(grid_x(grid, head) - grid_x(grid, cell)) +
                                       abs(grid_y(grid, head) - grid_y(grid, cell)));
    }
    return nearest;
}

static struct start loneliest_start(const struct world *world, struct spawner *spawner)
{
    const struct maze *maze = spawner->maze;
    int first = rng_below(&spawner->rng, maze->start_count);
    struct start best = maze->starts[first];
    int best_distance = -1;
    for (int i = 0; i < maze->start_count; i++) {
        struct start start = maze->starts[(first + i) % maze->start_count];
        int distance = distance_to_nearest_head(world, start.cell);
        if (distance > best_distance) {
            best = start;
            best_distance = distance;
        }
    }
    return best;
}

/* A newcomer does not wait, and nobody who died before sudden death is left waiting for it. */
static bool is_due(const struct world *world, const struct snake *dead)
{
    int wait = world->tick == world->rules.sudden_death ? 1 : world->rules.respawn_ticks;
    return dead->cause == CAUSE_NONE || world->tick - dead->since_tick >= wait;
}

static void respawn(struct world *world, struct spawner *spawner, struct turn *turn)
{
    FOR_EACH_SNAKE (id, world->seated & ~world->alive) {
        if (is_due(world, &world->snakes[id])) {
            struct start start = loneliest_start(world, spawner);
            change_record(world, turn, EVENT_SPAWN, id, start.heading, start.cell);
        }
    }
}

static bool is_tangled(const struct world *world, const struct snake *ghost)
{
    for (int i = 0; i < ghost->length; i++) {
        if (world->cells[snake_segment(ghost, i)] & CELL_SNAKE)
            return true;
    }
    return false;
}

static void solidify(struct world *world, struct turn *turn)
{
    FOR_EACH_SNAKE (id, world->ghosts) {
        const struct snake *ghost = &world->snakes[id];
        int age = world->tick - ghost->since_tick;
        if (age >= world->rules.ghost_ticks && !is_tangled(world, ghost))
            change_record(world, turn, EVENT_SOLID, id, 0, 0);
        else if (age >= TANGLED_SPANS * world->rules.ghost_ticks)
            change_record(world, turn, EVENT_DEATH, id, NO_SNAKE, CAUSE_BODY);
    }
}

static void announce_step(struct world *world, int step, struct turn *turn)
{
    FOR_EACH_DIRECTION (side) {
        int length = side == UP || side == DOWN ? world->grid.height : world->grid.width;
        int cells = closing_inset(length, step) - closing_inset(length, step - 1);
        if (cells > 0)
            change_record(world, turn, EVENT_WARN, 0, side, cells);
    }
}

static void close_walls(struct world *world, struct turn *turn)
{
    if (world->tick == world->closes_at_tick) {
        change_record(world, turn, EVENT_CLOSE, 0, 0, 0);
        FOR_EACH_SNAKE (id, world->alive) {
            if (world->cells[world->snakes[id].head] & CELL_WALL)
                change_record(world, turn, EVENT_DEATH, id, NO_SNAKE, CAUSE_CRUSHED);
        }
    }
    int elapsed = world->tick - world->rules.sudden_death;
    int step = elapsed / world->rules.shrink_ticks + 1;
    if (elapsed % world->rules.shrink_ticks == 0 && step <= CLOSING_STEPS)
        announce_step(world, step, turn);
}

/* A team that outlives the rest gets the bonus once. */
static void reward_survivor(struct world *world, struct turn *turn)
{
    if (!world->alive)
        return;
    int survivor = __builtin_ctzll(world->alive);
    snake_set rivals = world->seated & ~world_team(world, survivor);
    if (rivals && !(rivals & world->alive))
        change_record(world, turn, EVENT_SCORE, survivor, 0, world->rules.survivor_points);
}

static void run_arena_clock(struct world *world, struct spawner *spawner, struct turn *turn)
{
    solidify(world, turn);
    if (world->tick <= world->rules.sudden_death)
        respawn(world, spawner, turn);
    if (world->tick >= world->rules.sudden_death) {
        close_walls(world, turn);
        reward_survivor(world, turn);
    }
}

static void spread_hazard(struct world *world, struct rng *rng, struct turn *turn)
{
    change_record(world, turn, EVENT_WARN, 0, rng_below(rng, NO_DIRECTION), 1);
    change_record(world, turn, EVENT_CLOSE, 0, 0, 0);
}

void turn_spawn(struct world *world, struct spawner *spawner, struct turn *turn)
{
    const struct rules *rules = &world->rules;
    if (rules->sudden_death)
        run_arena_clock(world, spawner, turn);
    else if (rules->shrink_ticks && world->tick % rules->shrink_ticks == 0)
        spread_hazard(world, &spawner->rng, turn);
    food_spawn(world, spawner, turn);
}
