/* The turns that a player has asked for and the snake has yet to make, one a tick. The server
 * steers by this queue, and a client that draws ahead keeps one too, so that both ignore the same
 * keys. */
#pragma once

#include "common/game/world.h"

enum {
    TURN_QUEUE_MAX = 3,
    TURN_LEAD_TICKS_MAX = 32, /* a turn meant for a later tick than this is made at once */
};

/* Zeroed, it is empty. */
struct turn_queue {
    int count;
    struct queued_turn {
        enum direction direction;
        int tick;
    } turns[TURN_QUEUE_MAX];
};

/* Queues a turn for the position at `tick`. False if it is ignored: the snake is dead, the queue is
 * full, or it repeats or reverses the way that the snake will be heading by then. */
bool turn_queue_push(struct turn_queue *queue, const struct world *world, int id,
                     enum direction direction, int tick);

/* The move from the position at `tick`; NO_DIRECTION for straight on. */
enum direction turn_queue_take(struct turn_queue *queue, int tick);
