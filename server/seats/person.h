/* The seat of a person, who steers through a queue of turns. */
#pragma once

#include "common/game/turn_queue.h"
#include "server/seats/seat.h"

/* It is embedded in its owner, so closing it frees nothing. */
struct person_seat {
    struct seat seat;
    struct turn_queue queue;
};

void person_seat_init(struct person_seat *person, const char *name);
