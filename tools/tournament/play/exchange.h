/* Where the jobs get games to play and leave what came of them, for the one thread that stores. */
#pragma once

#include <stdatomic.h>
#include <uv.h>

#include "tools/tournament/game_set.h"
#include "tools/tournament/plan.h"

enum {
    EXCHANGE_BYTES_MAX = 4 << 20 /* of unstored games; past it the jobs wait */
};

/* What has piled up. Zeroed, it is empty. */
struct yield {
    struct buffer games; /* a batch (games.h) */
    struct buffer logs[ENTRANTS_MAX];
};

struct exchange {
    struct game_set to_play;
    uv_async_t *wake_collector; /* sent when the yield is full, and when the last job leaves */
    atomic_bool stopping;
    atomic_int job_count;

    uv_mutex_t lock; /* guards the rest */
    uv_cond_t has_room;
    int last_given;
    struct yield yield;
};

/* It takes over the set. */
void exchange_open(struct exchange *exchange, struct game_set to_play, uv_async_t *wake_collector);
void exchange_close(struct exchange *exchange);

/* For jobs. The first hands in a batch and empties it, and returns the next game or 0. */
int exchange_trade(struct exchange *exchange, struct buffer *batch);
void exchange_log(struct exchange *exchange, int bot, const char *bytes, size_t size);
void exchange_leave(struct exchange *exchange);

/* Replaces `yield` with what has piled up, and reuses its memory. */
void exchange_collect(struct exchange *exchange, struct yield *yield);

/* No more games are given out, and those being played are to be dropped. */
void exchange_stop(struct exchange *exchange);

void yield_free(struct yield *yield);
