/* Repeats a recorded turn. It checks only that each event leaves the world sound, never whether the
 * rules would have made it. */
#include "common/game/change.h"

static bool can_grow(const struct world *world, int id)
{
    const struct snake *snake = &world->snakes[id];
    return snake_set_has(world->alive & ~world->ghosts, id) && snake->since_tick != world->tick &&
           snake->length < world_length_max(world);
}

static bool holds_food(const struct world *world, cell_t cell)
{
    return world->cells[cell] & CELL_FOOD;
}

static bool is_possible(const struct world *world, struct event event)
{
    if (event.snake >= world->slots || event.value < 0)
        return false;
    bool alive = snake_set_has(world->alive, event.snake);
    bool on_board = world_is_on_board(world, event.value);
    switch (event.kind) {
    case EVENT_EAT:
    case EVENT_GROW:
        return can_grow(world, event.snake);
    case EVENT_CLEAR:
        return on_board && holds_food(world, event.value);
    case EVENT_DEATH:
        return alive && event.value > CAUSE_NONE && event.value < CAUSE_COUNT &&
               (event.other < world->slots || event.other == NO_SNAKE);
    case EVENT_SCORE:
        return event.value <= POINTS_MAX - world->snakes[event.snake].points;
    case EVENT_HEALTH:
        return event.value <= HEALTH_MAX;
    case EVENT_FOOD:
        return on_board && !holds_food(world, event.value) && world->food_count < FOOD_MAX;
    case EVENT_SPAWN:
        return !alive && on_board && event.other < NO_DIRECTION;
    case EVENT_SOLID:
        return snake_set_has(world->ghosts, event.snake);
    case EVENT_WARN:
        return event.other < NO_DIRECTION;
    case EVENT_CLOSE:
        return world->closes_at_tick != 0;
    case EVENT_SEAT:
    case EVENT_UNSEAT:
        return !alive;
    default:
        return false;
    }
}

bool turn_apply(struct world *world, struct turn *turn)
{
    if (world->tick >= TICK_MAX)
        return false;
    change_begin_turn(world, turn);
    FOR_EACH_SNAKE (id, turn->moved)
        change_advance(world, id, turn->steps[id].move, &turn->steps[id], false);
    for (int i = 0; i < turn->event_count; i++) {
        if (!is_possible(world, turn->events[i]))
            return false;
        change_make(world, turn, &turn->events[i]);
    }
    FOR_EACH_SNAKE (id, world->alive) {
        if (!world_is_on_board(world, world->snakes[id].head) || world->snakes[id].health <= 0)
            return false;
    }
    change_mark_heads(world, turn->moved);
    return true;
}
