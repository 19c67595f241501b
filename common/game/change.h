/* The changes that a turn is made of, private to common/game.
 *
 * The rules decide which changes happen and a mirror is told, but both make them here, so the two
 * cannot disagree about what an event means. A turn moves every snake, makes its events, and only
 * then marks the heads that survived on the board. */
#pragma once

#include "common/game/turn.h"

static inline void change_unmark(struct world *world, cell_t cell)
{
    world->cells[cell] &= ~(uint32_t)(CELL_SNAKE | CELL_STAYS);
}

/* `stays` is CELL_STAYS, or 0 for a tail. */
static inline void change_mark(struct world *world, cell_t cell, int id, uint32_t stays)
{
    change_unmark(world, cell);
    world->cells[cell] |= (uint32_t)(id + 1) | stays;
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

/* Moves a snake one cell, and frees the cell that its tail left. `plain` is a constant that
 * promises no wrapping and no ghosts, so that the compiler can drop both. */
static ALWAYS_INLINE void change_advance(struct world *world, int id, enum direction move,
                                         struct step *step, bool plain)
{
    struct snake *snake = &world->snakes[id];
    int length = snake->length;
    cell_t head =
        plain ? grid_step(&world->grid, snake->head, move) : world_step(world, snake->head, move);
    cell_t old_tail = snake_segment(snake, length - 1);
    cell_t tail = snake_segment(snake, length - 2);
    cell_t before_tail = snake_segment(snake, length - 3);
    if (UNLIKELY(length < 3)) {
        before_tail = head;
        tail = length == 1 ? head : tail;
    }

    *step = (struct step){old_tail, snake->heading, (uint8_t)move};
    snake->heading = (uint8_t)move;
    snake->health -= world->rules.hunger;
    snake->head = head;
    snake->front--;
    change_segment(snake, 0, head);
    if (plain || !snake_set_has(world->ghosts, id)) {
        /* Whether a tail is repeated is too random to branch on. */
        world->cells[old_tail] &= ~((CELL_SNAKE | CELL_STAYS) * (uint32_t)(tail != old_tail));
        world->cells[tail] &= ~(CELL_STAYS * (uint32_t)(tail != before_tail));
    }
}

static inline void change_mark_heads(struct world *world, snake_set snakes)
{
    FOR_EACH_SNAKE (id, snakes & world->alive & ~world->ghosts)
        change_mark(world, world->snakes[id].head, id, CELL_STAYS);
}

/* Marks the body from segment `first` to the tail. The tail goes first, so that a repeat of it
 * overwrites the mark. */
static inline void change_mark_body(struct world *world, int id, int first)
{
    const struct snake *snake = &world->snakes[id];
    int last = snake->length - 1;
    for (int i = last; i >= first; i--)
        change_mark(world, snake_segment(snake, i), id, i == last && i > 0 ? 0 : CELL_STAYS);
}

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
