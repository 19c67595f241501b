#include "common/game/turn_queue.h"

#include <string.h>

/* A snake with no neck behind its head has nothing to run into by turning back. */
static bool may_reverse(const struct turn_queue *queue, const struct snake *snake)
{
    return snake->length == 1 || (queue->count == 0 && snake_segment(snake, 1) == snake->head);
}

bool turn_queue_push(struct turn_queue *queue, const struct world *world, int id,
                     enum direction direction, int tick)
{
    if (!snake_set_has(world->alive, id) || queue->count == TURN_QUEUE_MAX)
        return false;
    const struct snake *snake = &world->snakes[id];
    enum direction last = queue->count ? queue->turns[queue->count - 1].direction : snake->heading;
    if (direction == last || (direction == direction_opposite(last) && !may_reverse(queue, snake)))
        return false;
    if (tick > world->tick + TURN_LEAD_TICKS_MAX)
        tick = world->tick;
    queue->turns[queue->count++] = (struct queued_turn){direction, tick};
    return true;
}

enum direction turn_queue_take(struct turn_queue *queue, int tick)
{
    if (queue->count == 0 || queue->turns[0].tick > tick)
        return NO_DIRECTION;
    enum direction direction = queue->turns[0].direction;
    queue->count--;
    memmove(queue->turns, queue->turns + 1, queue->count * sizeof queue->turns[0]);
    return direction;
}
