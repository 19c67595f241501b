/* How steering feels in the real program: a classic game at 10 ticks a second, joined through the
 * proxy, whose snake circles the middle by keys pressed at any moment of a tick. */
#pragma once

#include <uv.h>

#include "common/base/error.h"

struct steering_request {
    int delay_ms, jitter_ms; /* each way; without a delay there is no proxy */
    int duration_ms;
};

struct steering_figures {
    int turns;
    int turns_where_seen;  /* the server turned on the cell where the screen showed the head */
    double slowest_key_ms; /* from a key until the screen shows the head going that way */
};

/* Runs the loop meanwhile. It ends early if the snake dies. */
bool steering_measure(uv_loop_t *loop, struct steering_request request,
                      struct steering_figures *figures, struct error *error);
