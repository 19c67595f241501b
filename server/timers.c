#include "server/timers.h"

#include "common/base/alloc.h"

static uint64_t earliest_us(const struct timers *timers)
{
    return timers->count > 0 ? timers->heap[1].deadline_us : NEVER;
}

static void put(struct timers *timers, int place, struct timer_entry entry)
{
    timers->heap[place] = entry;
    entry.timer->place = place;
}

/* Moves the hole at `place` up or down until `entry` fits it. */
static void sift(struct timers *timers, int place, struct timer_entry entry)
{
    const struct timer_entry *heap = timers->heap;
    for (; place > 1 && entry.deadline_us < heap[place / 2].deadline_us; place /= 2)
        put(timers, place, heap[place / 2]);
    for (int child = 2 * place; child <= timers->count; place = child, child *= 2) {
        child += child < timers->count && heap[child + 1].deadline_us < heap[child].deadline_us;
        if (entry.deadline_us <= heap[child].deadline_us)
            break;
        put(timers, place, heap[child]);
    }
    put(timers, place, entry);
}

static int add_hole(struct timers *timers)
{
    if (++timers->count >= timers->capacity) {
        timers->capacity = 2 * timers->count;
        timers->heap = xrealloc(timers->heap, timers->capacity * sizeof *timers->heap);
    }
    return timers->count;
}

static void stop(struct timers *timers, struct timer *timer)
{
    struct timer_entry last = timers->heap[timers->count--];
    if (last.timer != timer)
        sift(timers, timer->place, last);
    timer->place = 0;
}

void timers_set(struct timers *timers, struct timer *timer, uint64_t deadline_us)
{
    uint64_t before_us = earliest_us(timers);
    struct timer_entry entry = {deadline_us, timer};
    if (deadline_us != NEVER)
        sift(timers, timer->place ? timer->place : add_hole(timers), entry);
    else if (timer->place)
        stop(timers, timer);
    if (!timers->firing && earliest_us(timers) != before_us)
        timers->platform->wake_at(timers->platform, earliest_us(timers));
}

void timers_fire_due(struct timers *timers)
{
    uint64_t now_us = platform_now_us(timers->platform);
    timers->firing = true;
    while (earliest_us(timers) <= now_us) {
        struct timer *timer = timers->heap[1].timer;
        stop(timers, timer);
        timer->fire(timer);
    }
    timers->firing = false;
    timers->platform->wake_at(timers->platform, earliest_us(timers));
}

void timers_free(struct timers *timers)
{
    assert(timers->count == 0);
    free(timers->heap);
}
