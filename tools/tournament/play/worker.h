/* One of --jobs: a thread with its own loop and its own copies of the bots, which plays whatever
 * games the exchange gives it. */
#pragma once

#include "tools/tournament/play/exchange.h"
#include "tools/tournament/tournament.h"

struct worker;

struct worker *worker_start(const struct tournament *tournament, struct exchange *exchange,
                            int open_seats_max, struct error *error);

/* After exchange_stop, cuts short any wait for a bot. */
void worker_wake(struct worker *worker);

/* Waits for it to end, and frees it. */
void worker_join(struct worker *worker);
