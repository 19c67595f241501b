/* Standard 11x11 games of `master` against itself, turned into lessons for its networks.
 *
 * A position's lesson is a blend of what the searches thought of it, what they thought of the
 * positions that followed, and how the game ended: TD(lambda). */
#pragma once

#include "common/bots/master/judges.h"
#include "common/game/setup.h"
#include "common/game/spawn.h"
#include "tools/train/learn.h"

struct moment;

struct selfplay {
    struct networks networks;
    struct learner duel, melee;
    struct rng rng;
    int nodes; /* for each move */

    struct setup setup;
    struct maze maze;
    struct world world, detour;
    struct food_routes food_routes;
    struct hints hints;
    struct moment *moments;
};

/* Starts a zeroed selfplay, with untrained networks. */
bool selfplay_open(struct selfplay *selfplay, struct error *error);

/* Plays one game, adds its lessons and returns its length in turns. */
int selfplay_game(struct selfplay *selfplay, int snakes);

void selfplay_close(struct selfplay *selfplay);
