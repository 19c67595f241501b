/* The autopilot alone in classic games, on the real engine and without a clock. */
#pragma once

#include "common/bots/autopilot/autopilot.h"
#include "common/game/setup.h"
#include "common/game/spawn.h"

struct solo {
    struct world world;
    struct bot bot;
    struct spawner spawner;
    struct maze generated;
    struct turn turn;
};

/* As setup_open, but the rules default to classic, and any others are refused. */
bool solo_setup_open(struct setup *setup, struct setup_request request, struct error *error);

/* An effort of 0 is the default. */
struct solo *solo_create(int effort);
void solo_destroy(struct solo *solo);

/* Sets up a game. The maps are played in turn, by seed. */
void solo_begin(struct solo *solo, const struct setup *setup, uint64_t seed);

/* Plays a move, of the autopilot's or anyone's. */
void solo_move(struct solo *solo, enum direction move);

/* Plays the autopilot's move and returns it; NO_DIRECTION once the game is over or it stops. */
enum direction solo_step(struct solo *solo);

/* What a run of games came to. The sums are exact, so the order of adding does not matter. */
struct solo_tally {
    int64_t games, wins, crashes;
    int64_t promised;     /* games on a map where a full board is promised */
    int64_t length, area; /* of all the final snakes, and of their boards */
    uint64_t won_steps;
    __uint128_t won_steps_squared;
};

/* Adds the game that has just ended. */
void solo_tally_add(struct solo_tally *tally, const struct solo *solo);

/* Of the games won; there must be one. The deviation is that of a sample. */
double solo_tally_mean_steps(const struct solo_tally *tally);
double solo_tally_sd_steps(const struct solo_tally *tally);
