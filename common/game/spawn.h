/* The part of the rules that chance and the clock decide: starts, food, respawns, closing walls. */
#pragma once

#include "common/base/rng.h"
#include "common/game/turn.h"
#include "common/maze/maze.h"

struct spawner {
    const struct maze *maze; /* prepared, and kept by the caller for the round */
    struct rng rng;
};

/* The stream of a round's seed that spawning uses. Lower ones are the maze's. */
enum {
    SPAWN_STREAM = 1 << 16
};

static inline struct spawner spawner_of(const struct maze *maze, uint64_t seed)
{
    return (struct spawner){maze, rng_seeded(seed, SPAWN_STREAM)};
}

/* Who plays a round. */
struct lineup {
    int slots;
    int teams; /* snake n is on team n % teams; 0 for everyone alone */
    snake_set seated;
};

/* Whether a prepared maze has places to start that many snakes under these rules. */
bool spawn_has_room(const struct rules *rules, const struct maze *maze, int slots);

/* Sets up tick 0 of a round. */
void spawn_round(struct world *world, const struct rules *rules, struct lineup lineup,
                 struct spawner *spawner);

/* Changes of player, between turn_resolve and turn_spawn. Both remove the snake that was in the
 * slot. A newly seated one spawns as soon as the rules allow. */
void turn_seat(struct world *world, int id, struct turn *turn);
void turn_unseat(struct world *world, int id, struct turn *turn);

/* Finishes the turn that turn_resolve began. */
void turn_spawn(struct world *world, struct spawner *spawner, struct turn *turn);
