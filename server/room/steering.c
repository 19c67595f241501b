#include "server/room/steering.h"

#include "server/room/pace.h"
#include "server/room/seating.h"

static void set_autopilot(struct guest *guest, bool on)
{
    struct room *room = guest->room;
    if (on && room->plan->no_autopilot) {
        guest_notify(guest, "The host has turned the autopilot off.");
        return;
    }
    if (on == snake_set_has(room->autopilot, guest->slot) || (on && !room->match.running))
        return;
    room->autopilot ^= snake_bit(guest->slot);
    room->assisted |= room->autopilot;
    seating_settle(room);
    pace_change_driver(room);
}

static bool turn(struct guest *guest, struct steering steering)
{
    struct room *room = guest->room;
    bool eventful = room->paused_since_us || room->awaiting_turn;
    pace_set_paused(room, false);
    if (snake_set_has(room->autopilot, guest->slot)) {
        set_autopilot(guest, false);
        /* A solo snake may be far from where the player saw it, so it waits for another key. */
        if (room_is_solo(room))
            return true;
        eventful = true;
    }
    if (!room->match.running || snake_set_has(room->waiting, guest->slot))
        return eventful;

    const struct world *world = &room->match.world;
    struct turn_queue *queue = &room->slots[guest->slot].person.queue;
    if (room->phase == PHASE_COUNTDOWN || room->awaiting_turn) {
        queue->count = 0; /* a change of mind, not a second turn */
        steering.tick = world->tick;
    }
    bool queued = turn_queue_push(queue, world, guest->slot, steering.direction, steering.tick);
    if (room->awaiting_turn && (queued || steering.direction == world->snakes[guest->slot].heading))
        pace_stop_awaiting(room);
    return eventful;
}

static void be_ready(struct guest *guest)
{
    struct room *room = guest->room;
    if (guest->slot != NO_SNAKE) {
        if (room->phase == PHASE_LOBBY || room->phase == PHASE_MATCH_OVER)
            room->ready |= snake_bit(guest->slot);
    } else if (!guest->wants_seat) {
        guest->wants_seat = true;
        list_append(&room->guests, &guest->node);
    }
}

static void obey_local(struct room *room, const struct message *request)
{
    if (request->type == MESSAGE_PAUSE)
        pace_set_paused(room, request->on);
    else if (request->type == MESSAGE_FASTER || request->type == MESSAGE_SLOWER)
        pace_change_speed(room, request->type == MESSAGE_FASTER);
    else if (request->type == MESSAGE_RETRY && room->phase != PHASE_LOBBY)
        room_start_match(room);
}

bool steering_obey(struct guest *guest, const struct message *request)
{
    bool seated = guest->slot != NO_SNAKE;
    if (request->type == MESSAGE_TURN)
        return seated && turn(guest, request->turn);
    if (request->type == MESSAGE_READY)
        be_ready(guest);
    else if (request->type == MESSAGE_AUTOPILOT && seated)
        set_autopilot(guest, request->on);
    else if (guest->server->settings.local)
        obey_local(guest->room, request);
    return true;
}
