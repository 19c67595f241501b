#include "common/game/turn.h"

#include "common/game/change.h"

/* Events that turn_resolve must leave room for, for each slot. */
enum {
    SPAWN_EVENTS_PER_SLOT = 4
};

/* A head that found its cell empty has marked it. If another has come too, both need judging. */
static snake_set with_heads_met(struct world *world, snake_set judged)
{
    FOR_EACH_SNAKE (id, judged & ~world->ghosts) {
        cell_t head = world->snakes[id].head;
        int other = world_snake_at(world, head);
        if (other != NO_SNAKE && !snake_set_has(judged, other) &&
            world->snakes[other].head == head) {
            change_unmark(world, head);
            judged |= snake_bit(other);
        }
    }
    return judged;
}

static void suffer_hazard(struct world *world, int id, struct turn *turn)
{
    int health = world->snakes[id].health;
    int layers = world_hazard_at(world, world->snakes[id].head);
    do
        health = clamp_int(health - world->rules.hazard_damage, 0, HEALTH_MAX);
    while (health > 0 && --layers > 0);

    change_record(world, turn, EVENT_HEALTH, id, 0, health);
    if (health == 0)
        change_record(world, turn, EVENT_DEATH, id, NO_SNAKE, CAUSE_HAZARD);
}

static void score(struct world *world, int id, int points, struct turn *turn)
{
    if (points > 0)
        change_record(world, turn, EVENT_SCORE, id, 0, points);
}

/* Food shields from a hazard, and feeds every head on it before it goes. */
static void feed(struct world *world, snake_set solid, struct turn *turn)
{
    snake_set fed = 0;
    FOR_EACH_SNAKE (id, solid) {
        uint32_t contents = world->cells[world->snakes[id].head];
        if (contents & CELL_FOOD) {
            change_record(world, turn, EVENT_EAT, id, 0, 0);
            score(world, id, world->rules.food_points, turn);
            fed |= snake_bit(id);
        } else if (contents & CELL_HAZARD) {
            suffer_hazard(world, id, turn);
        }
    }
    FOR_EACH_SNAKE (id, fed) {
        if (world->cells[world->snakes[id].head] & CELL_FOOD)
            change_record(world, turn, EVENT_CLEAR, 0, 0, world->snakes[id].head);
    }
}

static bool bites_itself(const struct snake *snake)
{
    for (int i = 1; i < snake->length; i++) {
        if (snake_segment(snake, i) == snake->head)
            return true;
    }
    return false;
}

/* These deaths come first, so nobody else runs into the bodies. */
static void remove_lone_deaths(struct world *world, snake_set judged, struct turn *turn)
{
    FOR_EACH_SNAKE (id, judged & world->alive) {
        const struct snake *snake = &world->snakes[id];
        if (snake->health <= 0)
            change_record(world, turn, EVENT_DEATH, id, NO_SNAKE, CAUSE_HUNGER);
        else if (world->cells[snake->head] & CELL_WALL)
            change_record(world, turn, EVENT_DEATH, id, NO_SNAKE, CAUSE_WALL);
        else if (snake_set_has(world->ghosts, id) && bites_itself(snake))
            change_record(world, turn, EVENT_DEATH, id, id, CAUSE_SELF);
    }
}

/* The longest other head on the same cell, if it is at least as long; else NO_SNAKE. */
static int head_on_winner(const struct world *world, int id, snake_set solid)
{
    int winner = NO_SNAKE;
    int length = world->snakes[id].length;
    FOR_EACH_SNAKE (other, solid & ~snake_bit(id)) {
        const struct snake *rival = &world->snakes[other];
        if (rival->head == world->snakes[id].head && rival->length >= length) {
            winner = other;
            length = rival->length;
        }
    }
    return winner;
}

/* Everyone is judged against the same position, and then the losers go together. */
static void collide(struct world *world, snake_set solid, struct turn *turn)
{
    uint8_t causes[SNAKES_MAX];
    uint8_t killers[SNAKES_MAX];
    snake_set losers = 0;
    FOR_EACH_SNAKE (id, solid) {
        int killer = world_snake_at(world, world->snakes[id].head);
        if (killer == NO_SNAKE) {
            killer = head_on_winner(world, id, solid);
            causes[id] = CAUSE_HEAD_ON;
        } else {
            causes[id] = killer == id ? CAUSE_SELF : CAUSE_BODY;
        }
        killers[id] = (uint8_t)killer;
        losers |= (snake_set)(killer != NO_SNAKE) << id;
    }
    FOR_EACH_SNAKE (id, losers) {
        int killer = killers[id];
        change_record(world, turn, EVENT_DEATH, id, killer, causes[id]);
        if (!snake_set_has(losers, killer) && world->snakes[killer].team != world->snakes[id].team)
            score(world, killer, world->rules.kill_points, turn);
    }
}

static NEVER_INLINE void judge(struct world *world, snake_set judged, struct turn *turn)
{
    judged = with_heads_met(world, judged);
    feed(world, judged & ~world->ghosts, turn);
    remove_lone_deaths(world, judged, turn);
    collide(world, judged & world->alive & ~world->ghosts, turn);
    change_mark_heads(world, judged);
}

static NEVER_INLINE void constrict(struct world *world, struct turn *turn)
{
    FOR_EACH_SNAKE (id, world->alive) {
        if (snake_tail_leaves(&world->snakes[id]))
            change_record(world, turn, EVENT_GROW, id, 0, 0);
        else
            change_record(world, turn, EVENT_HEALTH, id, 0, HEALTH_MAX);
    }
    int events_max = TURN_EVENTS_MAX - SPAWN_EVENTS_PER_SLOT * world->slots;
    while (world->food_count > 0 && turn->event_count < events_max)
        change_record(world, turn, EVENT_CLEAR, 0, 0, world->food[world->food_count - 1]);
}

static enum direction allowed_move(const struct world *world, int id, enum direction move)
{
    const struct snake *snake = &world->snakes[id];
    if (world->rules.blocks_reverse && snake->length > 1 &&
        move == direction_opposite(snake->heading))
        return snake->heading;
    return move;
}

/* Moves every snake. Most heads land on empty ground; the rest are returned, to be judged. */
static ALWAYS_INLINE snake_set advance(struct world *world, const uint8_t *moves, struct turn *turn,
                                       bool plain)
{
    FOR_EACH_SNAKE (id, world->alive) {
        enum direction move = plain ? moves[id] : allowed_move(world, id, moves[id]);
        change_advance(world, id, move, &turn->steps[id], plain);
    }
    snake_set judged = plain ? 0 : world->ghosts;
    FOR_EACH_SNAKE (id, world->alive & ~judged) {
        const struct snake *snake = &world->snakes[id];
        if (UNLIKELY(world->cells[snake->head] != 0 || snake->health <= 0))
            judged |= snake_bit(id);
        else
            world->cells[snake->head] = (uint32_t)id + 1 + CELL_STAYS;
    }
    return judged;
}

void turn_resolve(struct world *world, const uint8_t *moves, struct turn *turn)
{
    change_begin_turn(world, turn);
    turn->event_count = 0;
    snake_set judged = world_is_plain(world) ? advance(world, moves, turn, true)
                                             : advance(world, moves, turn, false);
    if (judged)
        judge(world, judged, turn);
    if (world->rules.constricts)
        constrict(world, turn);
}

static void retreat(struct world *world, int id, struct step step)
{
    struct snake *snake = &world->snakes[id];
    snake->front++;
    change_segment(snake, snake->length - 1, step.old_tail);
    snake->head = snake_segment(snake, 0);
    snake->heading = step.old_heading;
    snake->health += world->rules.hunger;
    if (!snake_set_has(world->ghosts, id))
        change_mark_body(world, id, max_int(0, snake->length - 2));
}

void turn_undo(struct world *world, const struct turn *turn)
{
    FOR_EACH_SNAKE (id, world->alive & ~world->ghosts)
        change_unmark(world, world->snakes[id].head);
    for (int i = turn->event_count - 1; i >= 0; i--)
        change_revert(world, turn, &turn->events[i]);
    FOR_EACH_SNAKE (id, turn->moved)
        retreat(world, id, turn->steps[id]);
    world->tick--;
}
