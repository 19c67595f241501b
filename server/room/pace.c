#include "server/room/pace.h"

#include <math.h>

#include "common/wire/delta.h"
#include "server/room/audience.h"

enum {
    CHECKSUM_TICKS = 32,
    CATCH_UP_MAX_US = 250 * US_PER_MS, /* turns that are later than this are skipped */
    FAST_FORWARD_FACTOR = 5,
    HURRIED_TICK_MIN_US = 10 * US_PER_MS, /* for fast-forward, and a hosted solo autopilot */

    FOODS_PER_SPEED_UP = 3,
    HUMAN_TICK_MIN_US = 100 * US_PER_MS,
    AUTOPILOT_TICK_MAX_US = 2 * US_PER_SECOND,
    FRAME_US = 10 * US_PER_MS,
    FRAME_WORK_US = 8 * US_PER_MS, /* leaves the rest for keys and drawing */
};

static const double speed_up = 0.95;

static uint64_t later_of(uint64_t a_us, uint64_t b_us)
{
    return a_us > b_us ? a_us : b_us;
}

static bool solo_bot_drives(const struct room *room)
{
    return room_is_solo(room) && think_tank_has_seat(room->match.seats[0]);
}

static bool races(const struct room *room)
{
    return room->server->settings.local && solo_bot_drives(room);
}

static int speed_ups(const struct room *room)
{
    return room->match.world.snakes[0].points / FOODS_PER_SPEED_UP;
}

/* No bot that thinks outside is hurried, since it may need its whole tick. */
static bool may_fast_forward(const struct room *room)
{
    const struct world *world = &room->match.world;
    if (!room->people || (room->people & world->alive) || outcome_allows_spawn(world))
        return false;
    FOR_EACH_SNAKE (id, world->alive)
        if (room->slots[id].spec && room->slots[id].spec->kind != BOT_BUILT_IN)
            return false;
    return true;
}

static double shortened_us(double usual_us, double wanted_us, double floor_us)
{
    return fmax(wanted_us, fmin(usual_us, floor_us));
}

static double choose_tick_us(const struct room *room)
{
    double usual_us = (double)room->game->setup.tick_ms * US_PER_MS;
    if (room->fast_forward)
        return shortened_us(usual_us, usual_us / FAST_FORWARD_FACTOR, HURRIED_TICK_MIN_US);
    if (races(room))
        return room->autopilot_tick_us;
    if (solo_bot_drives(room))
        return shortened_us(usual_us, room->autopilot_tick_us, HURRIED_TICK_MIN_US);
    if (room_is_solo(room))
        return shortened_us(usual_us, usual_us * pow(speed_up, speed_ups(room)), HUMAN_TICK_MIN_US);
    return usual_us;
}

/* Returns whether that changed anything that the roster shows. */
static bool update_pace(struct room *room)
{
    bool fast_forward = room->fast_forward;
    uint64_t tick_us = room->tick_us;
    snake_set waiting = room->waiting;
    room->waiting &= ~room->match.world.alive | room->match.changed;
    room->fast_forward = !room_is_solo(room) && may_fast_forward(room);
    room->tick_us = (uint64_t)llround(choose_tick_us(room));
    return fast_forward != room->fast_forward || tick_us != room->tick_us ||
           waiting != room->waiting;
}

static void scale_autopilot_tick(struct room *room, double factor)
{
    room->autopilot_tick_us =
        fmin(fmax(room->autopilot_tick_us * factor, 1), AUTOPILOT_TICK_MAX_US);
}

/* A quarter of the tick is left for the answers to come back. */
static void ask_built_in_bots(struct room *room)
{
    think_tank_ask(room->tank, room->people & ~room->autopilot & ~room->away,
                   room->deadline_us - room->tick_us / 4);
}

static void step(struct room *room)
{
    struct match *match = &room->match;
    int speed_ups_before = speed_ups(room);
    size_t begin = room->out.size;
    struct turn turn;
    match_step(match, &turn, &room->out);
    if (match->world.tick % CHECKSUM_TICKS == 0)
        checksum_encode(&room->out, &match->world);
    think_tank_feed(room->tank, room->out.bytes + begin, room->out.size - begin);

    FOR_EACH_SNAKE (id, turn.moved & ~match->world.alive)
        room->slots[id].person.queue.count = 0;
    if (speed_ups(room) > speed_ups_before)
        scale_autopilot_tick(room, speed_up);
    room->server->stats.ticks++;
    room->server->stats.delta_bytes += room->out.size - begin;
}

static void count_lateness(struct room *room, uint64_t lateness_us)
{
    struct server_stats *stats = &room->server->stats;
    uint64_t skipped = lateness_us > CATCH_UP_MAX_US ? lateness_us / room->tick_us : 0;
    stats->ticks += skipped;
    stats->late_ticks += skipped + (lateness_us > LATE_TICK_US);
    stats->lateness_max_us = later_of(stats->lateness_max_us, lateness_us);
}

/* Sends first and asks after, so that players never wait on the asking of bots. */
static enum pace_result play_one_turn(struct room *room)
{
    step(room);
    if (outcome_is_over(&room->match.world))
        return PACE_ROUND_OVER;
    if (update_pace(room))
        audience_update_roster(room);
    audience_flush(room);

    uint64_t now_us = server_now_us(room->server);
    uint64_t lateness_us = now_us - room->deadline_us;
    count_lateness(room, lateness_us);
    room->last_tick_us = lateness_us > CATCH_UP_MAX_US ? now_us : room->deadline_us;
    room->deadline_us = room->last_tick_us + room->tick_us;
    room->not_before_us = now_us + room->tick_us / 2;
    match_ask(&room->match);
    ask_built_in_bots(room);
    return PACE_GOES_ON;
}

static enum pace_result give_up(struct room *room)
{
    struct guest *guest = room->slots[0].guest;
    if (!guest)
        return PACE_ROUND_OVER;
    guest_notify(guest, "The autopilot has eaten all that it safely can. Steer to go on.");
    room->autopilot = 0;
    room->awaiting_turn = true;
    return PACE_NEEDS_REVIEW;
}

/* Plays all the turns that are due, or as many as fit a frame. */
static enum pace_result race(struct room *room)
{
    uint64_t start_us = server_now_us(room->server);
    room->not_before_us = start_us + FRAME_US;
    room->deadline_us = later_of(room->deadline_us + 2 * FRAME_US, start_us) - 2 * FRAME_US;
    while (room->deadline_us <= start_us &&
           server_now_us(room->server) < start_us + FRAME_WORK_US) {
        enum direction move = NO_DIRECTION;
        ask_built_in_bots(room);
        if (!think_tank_answer(room->match.seats[0], &move) || move == NO_DIRECTION)
            return give_up(room);
        step(room);
        if (outcome_is_over(&room->match.world))
            return PACE_ROUND_OVER;
        update_pace(room);
        room->deadline_us += room->tick_us;
    }
    room->last_tick_us = start_us;
    return PACE_NEEDS_REVIEW;
}

enum pace_result pace_play(struct room *room)
{
    if (!solo_bot_drives(room) || room->match.changed)
        return play_one_turn(room);
    if (races(room))
        return race(room);

    enum direction move = NO_DIRECTION;
    if (think_tank_answer(room->match.seats[0], &move))
        return move == NO_DIRECTION ? give_up(room) : play_one_turn(room);
    room->deadline_us = server_now_us(room->server) + US_PER_MS;
    return PACE_GOES_ON;
}

void pace_start(struct room *room)
{
    uint64_t now_us = server_now_us(room->server);
    room->autopilot_tick_us = (double)room->tick_us;
    room->awaiting_turn = room_is_solo(room) && room->people;
    room->last_tick_us = 0;
    room->deadline_us = now_us + room->tick_us;
    match_ask(&room->match);
    pace_review(room);
}

void pace_review(struct room *room)
{
    update_pace(room);
    if (room_is_solo(room)) {
        bool steered = room->people & ~room->autopilot & ~room->waiting;
        room->awaiting_turn = steered && (room->awaiting_turn || room->away);
    }
    ask_built_in_bots(room);
}

void pace_set_paused(struct room *room, bool paused)
{
    if (paused == (room->paused_since_us != 0) || room->deadline_us == NEVER ||
        room->phase == PHASE_MATCH_OVER)
        return;
    uint64_t now_us = server_now_us(room->server);
    if (!paused && room->phase == PHASE_PLAYING)
        room->deadline_us = now_us + room->tick_us;
    else if (!paused)
        room->deadline_us += now_us - room->paused_since_us;
    room->paused_since_us = paused ? now_us : 0;
}

static void reschedule(struct room *room)
{
    update_pace(room);
    room->deadline_us = later_of(server_now_us(room->server), room->last_tick_us + room->tick_us);
}

void pace_change_speed(struct room *room, bool faster)
{
    if (room->phase != PHASE_PLAYING || !races(room))
        return;
    scale_autopilot_tick(room, faster ? 0.5 : 2);
    reschedule(room);
}

void pace_change_driver(struct room *room)
{
    if (room->phase != PHASE_PLAYING || !room_is_solo(room))
        return;
    room->autopilot_tick_us = (double)room->tick_us;
    room->awaiting_turn = !room->autopilot;
    reschedule(room);
}

void pace_stop_awaiting(struct room *room)
{
    room->awaiting_turn = false;
    reschedule(room);
}
