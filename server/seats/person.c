#include "server/seats/person.h"

#include <stdio.h>

#include "server/match.h"

static struct turn_queue *queue_of(struct seat *seat)
{
    return &CONTAINER_OF(seat, struct person_seat, seat)->queue;
}

static void forget_turns(struct seat *seat)
{
    queue_of(seat)->count = 0;
}

static enum direction take_turn(struct seat *seat)
{
    return turn_queue_take(queue_of(seat), seat->match->world.tick);
}

void person_seat_init(struct person_seat *person, const char *name)
{
    static const struct seat_type type = {
        .start = forget_turns, .take = take_turn, .close = forget_turns};
    person->seat.type = &type;
    snprintf(person->seat.name, sizeof person->seat.name, "%s", name);
}
