/* A loop of its own for one outside bot, run only while waiting for that bot. */
#pragma once

#include <uv.h>

#include "common/base/error.h"
#include "server/seats/seat.h"

enum {
    NS_PER_MS = 1000000
};

/* It must not move once open. */
struct waiter {
    uv_loop_t loop;
    uv_timer_t timer;
};

bool waiter_open(struct waiter *waiter, struct error *error);

/* Runs the loop until it is stopped, or uv_hrtime reaches the deadline. False if it has. */
bool waiter_run(struct waiter *waiter, uint64_t deadline_ns);

/* Runs it until the seat is not busy. False if the deadline came first. */
bool waiter_wait(struct waiter *waiter, struct seat *seat, uint64_t deadline_ns);

/* Everything else on the loop must be closing. Returns once it has closed. */
void waiter_close(struct waiter *waiter);

static inline uint64_t deadline_in(int ms)
{
    return uv_hrtime() + (uint64_t)ms * NS_PER_MS;
}
