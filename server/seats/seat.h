/* Whoever moves a snake: a player, a built-in bot, a program or an HTTP bot.
 *
 * Each kind embeds a `struct seat`. The match calls `start`, then `ask` and `take` each turn while
 * the snake lives, then `end`. No call blocks, so whoever drives the match chooses whether to wait
 * for an answer between `ask` and `take`. */
#pragma once

#include "common/base/text.h"
#include "common/maze/grid.h"

struct match;
struct seat;

/* All but `take` and `close` may be NULL. */
struct seat_type {
    void (*start)(struct seat *seat);
    void (*ask)(struct seat *seat);
    enum direction (*take)(struct seat *seat); /* NO_DIRECTION repeats the last move */
    void (*end)(struct seat *seat);
    void (*close)(struct seat *seat); /* frees the seat, now or once its handles have closed */
};

/* Counted by the seat from its latest `start`. */
struct seat_tally {
    int timeouts;
    int errors;
    int timed_moves;
    uint64_t move_time_total_us;
    uint64_t move_time_max_us;
    int latest_ms; /* which other bots are told as its `latency` */
};

struct seat {
    const struct seat_type *type;
    char name[NAME_SIZE];
    struct seat_tally tally;

    /* Which of a round's random streams a built-in bot draws from; 0 for that of its slot. */
    uint64_t stream;

    /* Set by the match, from `start` until after `end`. */
    struct match *match;
    int snake;

    /* True while `start`, `ask` or `end` is still at work on the loop. It always ends: with an
     * answer, a failure or the seat's own time limit. */
    bool busy;

    /* The driver's, or NULL. It is never called from inside those three. */
    void (*on_idle)(void *context);
    void *context;
};

/* For a seat to call from the loop once it is no longer busy. */
static inline void seat_finish(struct seat *seat)
{
    seat->busy = false;
    if (seat->on_idle)
        seat->on_idle(seat->context);
}

static inline void seat_close(struct seat *seat)
{
    seat->type->close(seat);
}
