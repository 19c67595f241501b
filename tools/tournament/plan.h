/* Which bots play each game, from which seats, on which seed and map.
 *
 * A pairing is the bots that share a board. A rotation plays every pairing from every seat on one
 * seed. Bots enter in waves: the first wave's games are numbered first, rotation by rotation, and
 * each later wave adds only games of its own bots, so no earlier game changes its number. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/error.h"

enum {
    ENTRANTS_MAX = 256,
    PAIRING_SLOTS_MIN = 2,
    PAIRING_SLOTS_MAX = 8,
    PLAN_GAMES_MAX = 100000000,
    PLAN_SHARDS_MAX = 10000,

    /* Past this many groups of three or more, a balanced sample of them plays. */
    PLAN_ALL_GROUPS_MAX = 256,
};

struct format {
    int slots;
    bool gauntlet; /* bot 0 is in every game */
    uint64_t seed;
    int map_count;
    int rotations;
    int sprt_elo;      /* the gain that a sequential test looks for; 0 for no test */
    int shard, shards; /* the first counts from 1 */
};

struct pairing {
    uint8_t bots[PAIRING_SLOTS_MAX];
};

/* `{.format = format}` is a plan without bots. */
struct plan {
    struct format format;
    int bot_count;
    struct buffer pairings;
    int wave_count;
    int wave_ends[ENTRANTS_MAX]; /* the pairings up to and including each wave */
};

struct fixture {
    int rotation;
    int map;
    uint64_t seed;
    struct pairing seated; /* by slot */
};

/* Enters more bots. The first wave must be enough to fill a game. */
void plan_add_wave(struct plan *plan, int bots);

/* The fewest rotations that hold so many games: in all, or for every two bots that meet. */
int plan_rotations_for_games(const struct plan *plan, int games);
int plan_rotations_for_pair(const struct plan *plan, int games);

/* In all shards together. Check it against PLAN_GAMES_MAX before asking about games. */
int64_t plan_games(const struct plan *plan);

/* Games are numbered from 1. */
struct fixture plan_fixture(const struct plan *plan, int game);
bool plan_is_in_shard(const struct plan *plan, int game);

void plan_free(struct plan *plan);
