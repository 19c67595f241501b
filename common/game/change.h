/* The changes that a turn is made of, private to common/game.
 *
 * The rules decide which changes happen and a mirror is told, but both make them here, so the two
 * cannot disagree about what an event means. A turn moves every snake, makes its events, and only
 * then marks the heads that survived on the board. */
#pragma once

#include "common/game/turn.h"

static inline void change_mark(struct world *world, cell_t cell, int id)
{
    world->cells[cell] = (world->cells[cell] & ~(uint32_t)CELL_SNAKE) | (uint32_t)(id + 1);
}

static inline void change_unmark(struct world *world, cell_t cell)
{
    world->cells[cell] &= ~(uint32_t)CELL_SNAKE;
}

static inline void change_segment(struct snake *snake, int index, cell_t cell)
{
    snake->ring[(snake->front + (uint32_t)index) & snake->ring_mask] = cell;
}

static inline void change_begin_turn(struct world *world, struct turn *turn)
{
    turn->moved = world->alive;
    turn->ghosts = world->ghosts;
    world->tick++;
}

/* Moves a snake one cell, and frees the cell that its tail left. */
static ALWAYS_INLINE void change_advance(struct world *world, int id, enum direction move,
                                         struct step *step)
{
    struct snake *snake = &world->snakes[id];
    cell_t old_tail = snake_tail(snake);
    *step = (struct step){old_tail, snake->heading, (uint8_t)move};
    snake->heading = (uint8_t)move;
    snake->health -= world->rules.hunger;
    snake->head = world_step(world, snake->head, move);
    snake->front--;
    change_segment(snake, 0, snake->head);
    if (snake_tail(snake) != old_tail && !snake_set_has(world->ghosts, id))
        change_unmark(world, old_tail);
}

static inline void change_mark_heads(struct world *world, snake_set snakes)
{
    FOR_EACH_SNAKE (id, snakes & world->alive & ~world->ghosts)
        change_mark(world, world->snakes[id].head, id);
}

/* Marks the body from segment `first` on. */
void change_mark_body(struct world *world, int id, int first);

/* Makes one event of `turn` happen, and notes in it what undo will need. */
void change_make(struct world *world, const struct turn *turn, struct event *event);

/* Takes back an event of turn_resolve. */
void change_revert(struct world *world, const struct turn *turn, const struct event *event);

/* Adds an event to the turn, and makes it happen. */
static inline void change_record(struct world *world, struct turn *turn, enum event_kind kind,
                                 int snake, int other, int value)
{
    assert(turn->event_count < TURN_EVENTS_MAX);
    struct event *event = &turn->events[turn->event_count++];
    *event = (struct event){(uint8_t)kind, (uint8_t)snake, (uint8_t)other, value, 0};
    change_make(world, turn, event);
}

/* Puts a snake in play, coiled up on one cell. */
void change_hatch(struct world *world, int id, cell_t cell, enum direction heading, bool ghost);
