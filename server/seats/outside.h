/* What the seats of programs and HTTP bots have in common: the request, the clock and the tally.
 *
 * Each kind embeds a `struct outside`. A turn counts as at most one timeout and one error, however
 * much goes wrong in it. */
#pragma once

#include "server/seats/reply.h"
#include "server/seats/request.h"
#include "server/seats/spec.h"

struct outside {
    struct seat seat;
    struct seat_options options;
    uv_timer_t timer; /* the kind frees the seat when this has closed */
    struct buffer game;
    struct request_board board;
    bool board_is_current; /* so others may borrow it: from `ask` until `take` */

    enum direction move;
    bool settled; /* this turn was answered or failed, so it is no timeout */
    bool faulted; /* this turn has had its error */
};

void outside_init(struct outside *outside, const struct seat_type *type, enum dialect dialect,
                  const struct seat_options *options);
void outside_free(struct outside *outside);

/* For the kind to call from its `start`, `ask` and `take`. */
void outside_start(struct outside *outside);
void outside_ask(struct outside *outside);
enum direction outside_take(struct outside *outside);

/* Appends a request about the current position. */
void outside_print(struct outside *outside, enum request_type type, struct buffer *out);

/* Makes the seat busy, and calls back after `limit_ms`; never, if the options say to wait. */
void outside_wait(struct outside *outside, int limit_ms, uv_timer_cb on_time_up);

/* Ends that wait, and tells the driver. Only from the loop, and as the last thing done. */
void outside_finish(struct outside *outside);

void outside_time_move(struct outside *outside, uint64_t sent_ns);
void outside_fault(struct outside *outside, enum fault fault, const char *detail);

/* Likewise, quoting the start of what the bot sent. */
void outside_fault_quoting(struct outside *outside, enum fault fault, const void *bytes,
                           size_t size);
