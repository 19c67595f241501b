/* When a room's turns are played. Deadlines are absolute, so a late turn does not shift the next.
 *
 * An arena never waits for anyone, and fast-forwards once its people are out. A solo game speeds up
 * as the snake eats, waits for its player's first direction and for each move of its autopilot, and
 * in a local game lets that play many turns a frame. */
#pragma once

#include "server/room/room.h"

enum pace_result {
    PACE_GOES_ON,
    PACE_NEEDS_REVIEW,
    PACE_ROUND_OVER
};

/* The round's play begins. */
void pace_start(struct room *room);

/* Plays and sends the turn that is due, and moves the deadline on. */
enum pace_result pace_play(struct room *room);

/* Takes up changes of seats during play. */
void pace_review(struct room *room);

/* These do nothing where they do not apply. */
void pace_set_paused(struct room *room, bool paused);
void pace_change_speed(struct room *room, bool faster);
void pace_change_driver(struct room *room); /* the autopilot was switched on or off */
void pace_stop_awaiting(struct room *room);
