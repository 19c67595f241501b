/* One job's seats, opened when a bot first plays and kept for its next games. */
#pragma once

#include "tools/tournament/entry/field.h"
#include "tools/tournament/play/exchange.h"

struct pooled_seat {
    struct seat *seat; /* NULL while closed */
    int bot;
    struct exchange *exchange;
    int game;         /* its latest */
    int faulted_game; /* the latest in which its log got a fault */
    uint64_t last_use;
};

/* Set the first five, and zero the rest. */
struct seat_pool {
    const struct field *bots;
    struct exchange *exchange; /* gets their standard error, and each game's first fault */
    uv_loop_t *loop;
    int move_ms;
    int open_max; /* at least a game's worth; past it, the seat unused for longest closes */

    int open_count;
    uint64_t uses;
    struct pooled_seat seats[ENTRANTS_MAX];
};

struct seat *seat_pool_get(struct seat_pool *pool, int bot, int game);

/* Run the loop afterwards, until their handles have closed. */
void seat_pool_close(struct seat_pool *pool);
