#include "common/wire/delta.h"

/* An event's first byte holds its kind, and its snake if that fits in the other four bits. */
enum {
    KIND_MASK = 0x0f,
    SNAKE_SHIFT = 4,
    SNAKE_FOLLOWS = 0x0f,
    MOVES_PER_BYTE = 4
};

/* What each kind carries after that. A meal's cell is the eater's head, so it is not sent. */
static const struct {
    bool other, value;
} carried[KIND_MASK + 1] = {
    [EVENT_CLEAR] = {.value = true},
    [EVENT_DEATH] = {.other = true, .value = true},
    [EVENT_SCORE] = {.value = true},
    [EVENT_HEALTH] = {.value = true},
    [EVENT_FOOD] = {.value = true},
    [EVENT_SPAWN] = {.other = true, .value = true},
    [EVENT_WARN] = {.other = true, .value = true},
};

_Static_assert(EVENT_KIND_COUNT <= KIND_MASK + 1, "an event's kind must fit its four bits");

static void event_encode(struct buffer *out, struct event event)
{
    put_byte(out, event.kind | (unsigned)min_int(event.snake, SNAKE_FOLLOWS) << SNAKE_SHIFT);
    if (event.snake >= SNAKE_FOLLOWS)
        put_byte(out, event.snake);
    if (carried[event.kind].other)
        put_byte(out, event.other);
    if (carried[event.kind].value)
        put_varint(out, (uint64_t)event.value);
}

static struct event event_decode(struct reader *body)
{
    uint8_t first = get_byte(body);
    struct event event = {.kind = first & KIND_MASK, .snake = first >> SNAKE_SHIFT};
    if (event.snake == SNAKE_FOLLOWS)
        event.snake = get_byte(body);
    if (carried[event.kind].other)
        event.other = get_byte(body);
    if (carried[event.kind].value)
        event.value = get_int(body, 0, INT32_MAX);
    return event;
}

void delta_encode(struct buffer *out, const struct turn *turn)
{
    size_t frame = frame_begin(out, FRAME_DELTA);
    unsigned moves = 0;
    int count = 0;
    FOR_EACH_SNAKE (id, turn->moved) {
        moves |= (unsigned)turn->steps[id].move << 2 * count;
        if (++count == MOVES_PER_BYTE) {
            put_byte(out, moves);
            moves = count = 0;
        }
    }
    if (count > 0)
        put_byte(out, moves);
    for (int i = 0; i < turn->event_count; i++)
        event_encode(out, turn->events[i]);
    frame_end(out, frame);
}

bool delta_decode(struct reader *body, snake_set alive, struct turn *turn)
{
    unsigned moves = 0;
    int count = 0;
    turn->moved = alive;
    FOR_EACH_SNAKE (id, alive) {
        moves = count++ % MOVES_PER_BYTE ? moves >> 2 : get_byte(body);
        turn->steps[id].move = moves & 3;
    }
    turn->event_count = 0;
    while (reader_left(body) > 0 && turn->event_count < TURN_EVENTS_MAX)
        turn->events[turn->event_count++] = event_decode(body);
    return reader_done(body);
}

void checksum_encode(struct buffer *out, const struct world *world)
{
    size_t frame = frame_begin(out, FRAME_CHECKSUM);
    put_varint(out, world_checksum(world));
    frame_end(out, frame);
}
