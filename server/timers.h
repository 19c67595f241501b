/* Absolute deadlines in a binary heap, all served by the platform's one wake-up. */
#pragma once

#include "server/platform.h"

/* Embedded in its owner. With `fire` set and the rest zero, it is stopped. */
struct timer {
    void (*fire)(struct timer *timer);
    int place; /* in the heap, from 1 */
};

/* Zeroed but for `platform`, it is ready. */
struct timers {
    struct platform *platform;
    struct timer_entry {
        uint64_t deadline_us;
        struct timer *timer;
    } * heap;
    int count, capacity;
    bool firing;
};

/* Starts or moves a timer, which fires once. NEVER stops it. */
void timers_set(struct timers *timers, struct timer *timer, uint64_t deadline_us);

/* Fires, earliest first, the timers that were due when it was called. */
void timers_fire_due(struct timers *timers);

void timers_free(struct timers *timers);
