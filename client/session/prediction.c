#include "client/session/prediction.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARGIN_MS = 25,  /* for jitter that the pings have not met */
    DRIFT_SHARE = 16 /* a late tick moves the rhythm by this fraction of its lateness */
};

void prediction_note_round_trip(struct prediction *prediction, int round_trip_ms)
{
    prediction->round_trips_ms[prediction->round_trip_count++ % ROUND_TRIPS_KEPT] = round_trip_ms;
}

static int compare_ints(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static int sorted_round_trips(const struct prediction *prediction, int sorted[ROUND_TRIPS_KEPT])
{
    int count = prediction->round_trip_count < ROUND_TRIPS_KEPT ? (int)prediction->round_trip_count
                                                                : ROUND_TRIPS_KEPT;
    memcpy(sorted, prediction->round_trips_ms, sizeof prediction->round_trips_ms);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_ints);
    return count;
}

int prediction_ping_ms(const struct prediction *prediction)
{
    int sorted[ROUND_TRIPS_KEPT];
    int count = sorted_round_trips(prediction, sorted);
    return count ? sorted[(count - 1) / 2] : -1;
}

/* How far ahead to draw: the slowest recent round trip, unless that one was a freak. */
static int lead_ms(const struct prediction *prediction)
{
    int sorted[ROUND_TRIPS_KEPT];
    int count = sorted_round_trips(prediction, sorted);
    if (count == 0 || sorted[0] < PREDICTED_ROUND_TRIP_MS_MIN)
        return 0;
    return min_int(sorted[count - 1], 2 * sorted[0]) + MARGIN_MS;
}

void prediction_restart(struct prediction *prediction, int64_t now_ms)
{
    prediction->tick_arrived_us = now_ms * 1000;
    prediction->shown_tick = 0;
    prediction->sent.count = 0;
}

/* A turn leaves the queue once the snake has made it, or when it is too late to expect it. */
static void retire_turn(struct prediction *prediction, const struct world *world, int snake,
                        int tick_us)
{
    const struct queued_turn *first = &prediction->sent.turns[0];
    int patience_ticks = TURN_QUEUE_MAX + lead_ms(prediction) * 1000 / max_int(tick_us, 1);
    if (snake == NO_SNAKE || !snake_set_has(world->alive, snake))
        prediction->sent.count = 0;
    else if (first->direction == world->snakes[snake].heading ||
             world->tick - first->tick > patience_ticks)
        turn_queue_take(&prediction->sent, world->tick);
}

void prediction_note_turn(struct prediction *prediction, const struct world *world, int snake,
                          int tick_us, int64_t now_ms)
{
    int64_t due_us = prediction->tick_arrived_us + tick_us;
    int64_t late_us = now_ms * 1000 - due_us;
    prediction->tick_arrived_us = due_us + (late_us < 0 ? late_us : late_us / DRIFT_SHARE);
    retire_turn(prediction, world, snake, tick_us);
}

int prediction_steer(struct prediction *prediction, const struct world *world, int snake,
                     enum direction direction)
{
    int tick = max_int(world->tick, prediction->shown_tick);
    turn_queue_push(&prediction->sent, world, snake, direction, tick);
    return tick;
}

/* Walks the turns that were sent, and stops short of a wall: only the server announces a death. */
static void walk(struct turn_queue turns, const struct world *world, int steps, struct guess *guess)
{
    const struct snake *snake = &world->snakes[guess->snake];
    enum direction heading = snake->heading;
    cell_t head = snake->head;
    while (guess->steps < steps) {
        enum direction turn = turn_queue_take(&turns, world->tick + guess->steps);
        heading = turn == NO_DIRECTION ? heading : turn;
        head = world_step(world, head, heading);
        if (world->cells[head] & CELL_WALL)
            return;
        guess->moves[guess->steps++] = (uint8_t)heading;
    }
}

int64_t prediction_guess(struct prediction *prediction, const struct world *world, int tick_us,
                         int64_t now_ms, struct guess *guess)
{
    int lead = lead_ms(prediction);
    guess->steps = 0;
    if (lead == 0 || tick_us <= 0) {
        prediction->shown_tick = 0;
        return INT64_MAX;
    }
    int64_t origin_us = prediction->tick_arrived_us - lead * 1000;
    int64_t due = (now_ms * 1000 - origin_us) / tick_us;
    int steps = due < GUESS_STEPS_MAX ? (int)due : GUESS_STEPS_MAX;
    /* A link that got quicker makes the snake wait, never step back. */
    steps = clamp_int(prediction->shown_tick - world->tick, steps, GUESS_STEPS_MAX);
    walk(prediction->sent, world, steps, guess);
    prediction->shown_tick = world->tick + guess->steps;
    if (steps == GUESS_STEPS_MAX)
        return INT64_MAX;
    return (origin_us + (int64_t)(steps + 1) * tick_us + 999) / 1000;
}
