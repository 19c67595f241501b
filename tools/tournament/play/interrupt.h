/* Ctrl-C, a hang-up or a polite kill, caught so that a run can stop its bots and save its games. */
#pragma once

#include <stdatomic.h>
#include <uv.h>

#include "common/base/util.h"

/* The loop of a tournament's main thread. A signal sets `raised` and ends the current uv_run;
 * signals alone do not keep the loop running. */
struct interrupt {
    uv_loop_t loop;
    uv_signal_t signals[3];
    atomic_bool raised;
};

void interrupt_open(struct interrupt *interrupt);

/* Its owners must have closed every other handle on the loop. */
void interrupt_close(struct interrupt *interrupt);
