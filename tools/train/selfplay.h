/* Games of `master` against itself, turned into lessons for one of its networks.
 *
 * A position's lesson is a blend of what the searches thought of it, what they thought of the
 * positions that followed, and how the game ended: TD(lambda). */
#pragma once

#include "common/bots/master/judges.h"
#include "common/game/setup.h"
#include "common/game/spawn.h"
#include "tools/train/learn.h"

enum {
    SELFPLAY_SNAKES_MAX = 6
};

struct course;
struct moment;

struct selfplay {
    struct network network;
    struct learner learner;
    const struct course *course;
    struct rng rng;
    int nodes; /* for each move */

    uint64_t seed; /* of this game */
    struct setup setup;
    struct maze maze;
    struct spawner spawner;
    struct world world, detour;
    struct moment *moments;

    /* What the searches need. */
    struct food_routes food_routes;
    struct hints hints;
    struct melee melee;
    struct siege sieges[SELFPLAY_SNAKES_MAX];
};

/* Starts a zeroed selfplay, with an untrained network. */
void selfplay_open(struct selfplay *selfplay, const struct course *course);

/* Puts the world at tick 0 of a new game. */
void selfplay_deal(struct selfplay *selfplay, const struct setup_request *request);

/* Gives each snake, still coiled up at its start, fewer than that many more cells. */
void selfplay_lengthen(struct selfplay *selfplay, int extra_lengths);

void selfplay_step(struct selfplay *selfplay, struct world *world, const uint8_t *moves);

/* Searches as one snake, with a judge whose scores are log-odds. */
enum direction selfplay_search(struct selfplay *selfplay, struct world *world, int id,
                               const struct judge *judge, float *chance);

/* Searches for all living snakes at once, and gives each its move and its lesson's chance. */
void selfplay_search_melee(struct selfplay *selfplay, struct world *world,
                           const struct melee_judge *judge, uint8_t *moves, struct lesson *lessons);

/* Plays one game, adds its lessons and returns its length in turns. */
int selfplay_game(struct selfplay *selfplay);

void selfplay_close(struct selfplay *selfplay);
