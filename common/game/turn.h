/* One turn of the rules, and the record of what happened in it.
 *
 * A turn is turn_resolve, which has no randomness and can be undone, then turn_spawn (spawn.h).
 * Look-ahead only resolves and undoes, so it never sees future food. The record states outcomes:
 * turn_apply repeats it on another copy of the world without judging anything. */
#pragma once

#include "common/game/world.h"

enum {
    TURN_EVENTS_MAX = 1024
};

enum event_kind {
    /* Made by turn_resolve. */
    EVENT_EAT,    /* `snake` grows and is fed, on the cell `value` */
    EVENT_CLEAR,  /* the food on the cell `value` is gone */
    EVENT_DEATH,  /* `snake` dies of the cause `value`, on the snake `other` or NO_SNAKE */
    EVENT_SCORE,  /* `snake` gains `value` points */
    EVENT_HEALTH, /* the health of `snake` becomes `value` */
    EVENT_GROW,   /* `snake` grows and is fed, without a meal */
    /* Made by spawn.h, along with some of the above. */
    EVENT_FOOD,   /* food appears on the cell `value` */
    EVENT_SPAWN,  /* `snake` returns as a ghost on the cell `value`, heading `other` */
    EVENT_SOLID,  /* `snake` stops being a ghost */
    EVENT_WARN,   /* side `other` (a direction) of the next safe area will move in `value` cells */
    EVENT_CLOSE,  /* the announced safe area takes effect */
    EVENT_SEAT,   /* slot `snake` has a new player, with no points */
    EVENT_UNSEAT, /* slot `snake` is vacant */
    EVENT_KIND_COUNT,
};

struct event {
    uint8_t kind;
    uint8_t snake;
    uint8_t other;
    int32_t value;
    int32_t before; /* what it overwrote, for undo */
};

/* What one snake's move did. */
struct step {
    cell_t old_tail;
    uint8_t old_heading;
    uint8_t move; /* enum direction */
};

/* Large, but needs no initialising, and only the part in use is touched. */
struct turn {
    snake_set moved;
    snake_set ghosts; /* those of them that moved as ghosts */
    int event_count;
    struct step steps[SNAKES_MAX]; /* of those who moved */
    struct event events[TURN_EVENTS_MAX];
};

/* Moves every living snake at once, by `moves[id]`, an enum direction; then feeds and judges. */
void turn_resolve(struct world *world, const uint8_t *moves, struct turn *turn);

/* Takes back the latest turn_resolve. */
void turn_undo(struct world *world, const struct turn *turn);

/* Repeats a recorded turn from its moves and events, and fills in the rest of the record. It may
 * come from anyone: false if it cannot have happened here, and the world must then be reset. */
bool turn_apply(struct world *world, struct turn *turn);
