#include "common/bots/master/replies.h"

#include <limits.h>

#include "common/bots/danger.h"

enum {
    TEAMMATE_REACH = 2, /* a teammate matters only if it could blunder into a head-on */
    HOPS_COMPARED_MAX = 1 << 24,
};

unsigned replies_moves(const struct world *world, int id)
{
    unsigned moves = danger_survivable_moves(world, id);
    return moves ? moves : 1U << world->snakes[id].heading;
}

/* Towards food, but not into a dead end. */
static enum direction likely_move(const struct world *world, int id, unsigned moves,
                                  const struct routes *to_food)
{
    enum direction best = (enum direction)__builtin_ctz(moves);
    if (moves == 1U << best)
        return best;
    int fewest = INT_MAX;
    FOR_EACH_DIRECTION (move) {
        if (!(moves >> move & 1))
            continue;
        cell_t cell = world_step(world, world->snakes[id].head, move);
        int hops = min_int(routes_hops(to_food, cell), HOPS_COMPARED_MAX);
        if (hops < fewest && !danger_is_dead_end(world, cell)) {
            fewest = hops;
            best = move;
        }
    }
    return best;
}

static void add_moves(struct replies *replies, int id, unsigned moves)
{
    for (; moves && replies->count < REPLIES_MAX; moves &= moves - 1)
        replies->list[replies->count++] =
            (struct reply){(uint8_t)id, (uint8_t)__builtin_ctz(moves)};
}

void replies_list(struct replies *replies, const struct world *world, int id, int reach,
                  bool tracks_rival, const struct routes *to_food)
{
    const struct snake *own = &world->snakes[id];
    snake_set others = world->alive & ~snake_bit(id);
    snake_set near = 0;
    int nearest = NO_SNAKE;
    replies->count = 0;
    replies->nearest = INT_MAX;
    FOR_EACH_SNAKE (other, others) {
        int distance = danger_distance(world, own->head, world->snakes[other].head);
        if (distance <= (world->snakes[other].team == own->team ? TEAMMATE_REACH : reach))
            near |= snake_bit(other);
        if (distance < replies->nearest) {
            replies->nearest = distance;
            nearest = other;
        }
    }
    if (nearest != NO_SNAKE && (tracks_rival || near)) {
        unsigned moves = replies_moves(world, nearest);
        add_moves(replies, nearest, moves);
        if (others == snake_bit(nearest))
            return;
        replies->likely[nearest] = (uint8_t)likely_move(world, nearest, moves, to_food);
        others &= ~snake_bit(nearest);
    }
    FOR_EACH_SNAKE (other, others) {
        unsigned moves = replies_moves(world, other);
        replies->likely[other] = (uint8_t)likely_move(world, other, moves, to_food);
        if (snake_set_has(near, other))
            add_moves(replies, other, moves & ~(1U << replies->likely[other]));
    }
    if (replies->count == 0)
        add_moves(replies, id, 1);
}
