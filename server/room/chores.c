#include "server/room/chores.h"

#include "server/room/audience.h"
#include "server/room/seating.h"

static bool seat_is_wanted(const struct room *room)
{
    FOR_EACH_NODE (node, &room->guests) {
        const struct guest *guest = guest_at(node);
        if (guest->slot == NO_SNAKE && guest->wants_seat && !guest->away_since_us)
            return true;
    }
    return false;
}

/* Waiting for friends, for the next round or on the autopilot is idling only if it keeps someone
 * else from playing. */
static bool is_idling(const struct room *room, int id, bool keeps_someone_out)
{
    const struct world *world = &room->match.world;
    if (room->phase != PHASE_PLAYING || snake_set_has(room->autopilot, id))
        return keeps_someone_out;
    return snake_set_has(world->alive, id) || outcome_allows_spawn(world);
}

static void check_idle(struct guest *guest, bool keeps_someone_out)
{
    int seconds_max = guest->server->settings.idle_seconds;
    if (guest->slot == NO_SNAKE || seconds_max == 0)
        return;
    guest->idle_seconds += is_idling(guest->room, guest->slot, keeps_someone_out);
    if (guest->idle_seconds <= seconds_max)
        return;
    audience_announce(guest->room, "%s was idle and now watches", guest->name);
    guest_notify(guest, "Press Enter to play again.");
    guest->wants_seat = false;
    seating_release(guest);
}

static void check_away(struct guest *guest, uint64_t now_us)
{
    uint64_t seconds = (now_us - guest->away_since_us) / US_PER_SECOND;
    if (seconds >= (guest->link ? AWAY_SECONDS_MAX : RESUME_SECONDS))
        guest_leave(guest, "did not come back");
    else if (seconds >= RESUME_SECONDS)
        seating_release(guest);
}

static void do_chores(struct timer *timer)
{
    struct room *room = CONTAINER_OF(timer, struct room, chores);
    uint64_t now_us = server_now_us(room->server);
    bool keeps_someone_out = seat_is_wanted(room);
    FOR_EACH_NODE (node, &room->guests) {
        struct guest *guest = guest_at(node);
        if (guest->away_since_us)
            check_away(guest, now_us);
        else if (guest_is_remote(guest) && now_us - guest->reading_us > STALL_US)
            guest->away_since_us = now_us;
        else
            check_idle(guest, keeps_someone_out);
    }
    chores_start(room);
    room_review(room);
}

void chores_start(struct room *room)
{
    room->chores.fire = do_chores;
    timers_set(&room->server->timers, &room->chores, server_now_us(room->server) + US_PER_SECOND);
}
