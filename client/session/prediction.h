/* Where the player's snake will be when a key pressed now reaches the server.
 *
 * On a slow link the snake is drawn that far ahead, and each turn names the tick that was on
 * screen, so it happens on the cell where the player saw the head. The guess is made afresh from
 * the server's world for each frame, and never changes it. Times are from any steady clock. */
#pragma once

#include "common/game/turn_queue.h"

enum {
    GUESS_STEPS_MAX = 8,
    ROUND_TRIPS_KEPT = 8,
    PREDICTED_ROUND_TRIP_MS_MIN = 15, /* below this nothing is predicted */
};

/* Moves that a snake is expected to make. */
struct guess {
    int snake;
    int steps;
    uint8_t moves[GUESS_STEPS_MAX]; /* enum direction */
};

/* Zeroed, it is ready. */
struct prediction {
    int round_trips_ms[ROUND_TRIPS_KEPT];
    unsigned round_trip_count;
    int64_t tick_arrived_us; /* when the world's tick would have come without jitter */
    int shown_tick;          /* of the latest guess */
    struct turn_queue sent;  /* turns that the world does not show yet */
};

void prediction_note_round_trip(struct prediction *prediction, int round_trip_ms);

/* The median of the latest round trips; negative before the first. */
int prediction_ping_ms(const struct prediction *prediction);

/* Forgets the turns and the rhythm of the ticks, as of a world that is new or has stood still. */
void prediction_restart(struct prediction *prediction, int64_t now_ms);

/* Call it after each turn. `snake` may be NO_SNAKE. */
void prediction_note_turn(struct prediction *prediction, const struct world *world, int snake,
                          int tick_us, int64_t now_ms);

/* Records a key, and returns the tick that it is meant for. */
int prediction_steer(struct prediction *prediction, const struct world *world, int snake,
                     enum direction direction);

/* What to draw now for a living snake. Returns when that will change, or INT64_MAX if only with the
 * next turn. */
int64_t prediction_guess(struct prediction *prediction, const struct world *world, int tick_us,
                         int64_t now_ms, struct guess *guess);
