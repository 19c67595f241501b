#include "server/room/room.h"

#include <stdio.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "common/bots/autopilot/autopilot.h"
#include "server/room/audience.h"
#include "server/room/chores.h"
#include "server/room/pace.h"
#include "server/room/seating.h"

enum {
    COUNTDOWN_MS = 3000,
    BOTS_COUNTDOWN_MS = 500,
    SUMMARY_MS = 4000,
    STRAGGLERS_MS = 15000, /* from when the first person is ready */
    BOTS_LOBBY_MS = 2000,  /* with nobody there who could be ready */
    BOTS_PODIUM_MS = 6000,
    USUAL_TICK_MS = 100, /* those pauses shrink in games that are quicker than this */
};

static uint64_t after_pause_us(const struct room *room, int ms)
{
    int usual_ms = room->server->settings.brisk ? USUAL_TICK_MS / 10 : USUAL_TICK_MS;
    uint64_t tick_ms = (uint64_t)min_int(room->game->setup.tick_ms, usual_ms);
    return server_now_us(room->server) + (uint64_t)ms * US_PER_MS * tick_ms / USUAL_TICK_MS;
}

static void enter_phase(struct room *room, enum phase phase, uint64_t deadline_us)
{
    room->phase = phase;
    room->deadline_us = deadline_us;
    room->not_before_us = room->paused_since_us = 0;
    room->awaiting_turn = room->fast_forward = false;
    room->ready = 0;
}

static void stop_round(struct room *room)
{
    if (room->match.running)
        match_end(&room->match);
}

static void stop_match(struct room *room, enum phase next)
{
    stop_round(room);
    audience_stop_recording(room);
    enter_phase(room, next, NEVER);
}

static uint64_t draw_seed(struct room *room)
{
    uint64_t seed = room->plan->seed + room->rounds_played;
    if (!room->plan->seeded)
        room->server->platform->fill_secret(room->server->platform, &seed, sizeof seed);
    return seed;
}

static void start_play(struct room *room)
{
    enter_phase(room, PHASE_PLAYING, NEVER);
    pace_start(room);
}

static void start_round(struct room *room)
{
    struct held_setup *last_game = room->game;
    room->game = held_setup_hold(room->plan->game);
    const struct setup *setup = &room->game->setup;
    int map = (int)(room->rounds_played % (uint64_t)setup->map_count);
    match_start(&room->match, setup, map, draw_seed(room));
    held_setup_release(last_game);
    think_tank_reset(room->tank);
    room->round++;
    room->rounds_played++;
    room->waiting = 0;
    room->assisted = room->autopilot;
    room->tick_us = (uint64_t)setup->tick_ms * US_PER_MS;
    room->fill_promised =
        room_is_solo(room) && autopilot_promises_full_board(&room->match.world.grid);

    enter_phase(room, PHASE_COUNTDOWN,
                after_pause_us(room, room->people ? COUNTDOWN_MS : BOTS_COUNTDOWN_MS));
    if (room_is_solo(room))
        start_play(room);
    audience_show_round(room);
}

void room_start_match(struct room *room)
{
    stop_match(room, PHASE_LOBBY);
    room->round = 0;
    room->autopilot = 0;
    for (int id = 0; id < room->slot_count; id++)
        room->slots[id].rounds_won = 0;
    seating_settle(room);
    platform_log(room->server->platform, "%s: a match began", room->name);
    audience_start_recording(room);
    start_round(room);
}

static void end_match(struct room *room)
{
    room->phase = PHASE_MATCH_OVER;
    room->deadline_us = NEVER;
    audience_update_roster(room); /* the podium belongs in the recording */
    stop_match(room, PHASE_MATCH_OVER);
}

static void end_round(struct room *room)
{
    FOR_EACH_SNAKE (id, outcome_winners(&room->match.world)) {
        room->slots[id].rounds_won++;
        platform_log(room->server->platform, "%s: %s won round %d", room->name,
                     seating_name(room, id), room->round);
    }
    stop_round(room);
    if (room->slot_count == 1)
        end_match(room);
    else
        enter_phase(room, PHASE_ROUND_OVER, after_pause_us(room, SUMMARY_MS));
}

static void go_on_from_summary(struct room *room)
{
    bool decided = false;
    for (int id = 0; id < room->slot_count; id++) {
        if (room->slots[id].rounds_won < room->game->setup.rounds_to_win)
            continue;
        decided = true;
        platform_log(room->server->platform, "%s: %s won the match", room->name,
                     seating_name(room, id));
    }
    if (decided)
        end_match(room);
    else
        start_round(room);
}

/* When the next match starts, as things stand in the lobby or on the podium. */
static uint64_t start_time_us(const struct room *room)
{
    const struct server_settings *settings = &room->server->settings;
    uint64_t now_us = server_now_us(room->server);
    uint64_t latest_us = NEVER;
    if (settings->local && room->phase == PHASE_LOBBY)
        return room->guests.count >= settings->starts_with ? now_us : NEVER;
    if (room->ready && (settings->local || room->people == (room->ready | room->away)))
        return now_us;
    if (room->ready)
        latest_us = now_us + (uint64_t)STRAGGLERS_MS * US_PER_MS;
    else if (!room->people)
        latest_us =
            after_pause_us(room, room->phase == PHASE_LOBBY ? BOTS_LOBBY_MS : BOTS_PODIUM_MS);
    return latest_us == NEVER || latest_us < room->deadline_us ? latest_us : room->deadline_us;
}

static void review_phase(struct room *room)
{
    if (seating_is_empty(room)) {
        stop_match(room, PHASE_LOBBY);
    } else if (room->phase == PHASE_LOBBY || room->phase == PHASE_MATCH_OVER) {
        room->deadline_us = start_time_us(room);
        if (room->deadline_us <= server_now_us(room->server))
            room_start_match(room);
    } else if (room->phase == PHASE_PLAYING) {
        pace_review(room);
    }
}

static void arm_timer(struct room *room)
{
    uint64_t time_us =
        room->deadline_us > room->not_before_us ? room->deadline_us : room->not_before_us;
    bool still = room->paused_since_us || room->awaiting_turn;
    timers_set(&room->server->timers, &room->timer, still ? NEVER : time_us);
}

static void on_due(struct timer *timer)
{
    struct room *room = CONTAINER_OF(timer, struct room, timer);
    if (room->phase == PHASE_PLAYING) {
        enum pace_result result = pace_play(room);
        if (result == PACE_GOES_ON) {
            arm_timer(room);
            return;
        }
        if (result == PACE_ROUND_OVER)
            end_round(room);
    } else if (room->phase == PHASE_COUNTDOWN) {
        start_play(room);
    } else if (room->phase == PHASE_ROUND_OVER) {
        go_on_from_summary(room);
    }
    room_review(room);
}

static void wake_up(struct room *room)
{
    struct server *server = room->server;
    room->game = held_setup_hold(room->plan->game);
    room->tick_us = (uint64_t)room->game->setup.tick_ms * US_PER_MS;
    room->tank = think_tank_open(server->platform, &room->match,
                                 server->settings.local && room_is_solo(room),
                                 &server->stats.missed_bot_moves);
    if (!server->settings.local)
        chores_start(room);
}

static void fall_asleep(struct room *room)
{
    if (!room->tank)
        return;
    stop_match(room, PHASE_LOBBY);
    seating_clear(room);
    think_tank_close(room->tank);
    match_free(&room->match);
    held_setup_release(room->game);
    audience_free(room);
    room->match = (struct match){0};
    room->tank = NULL;
    room->game = NULL;
    room->round = 0;
    timers_set(&room->server->timers, &room->timer, NEVER);
    timers_set(&room->server->timers, &room->chores, NEVER);
}

void room_review(struct room *room)
{
    if (room->guests.count == 0) {
        fall_asleep(room);
        if (room->is_overflow)
            room_close(room);
        return;
    }
    if (!room->tank)
        wake_up(room);
    seating_settle(room);
    review_phase(room);
    arm_timer(room);
    audience_update_roster(room);
    audience_flush(room);
}

struct room *room_open(struct server *server, struct plan *plan, const char *name)
{
    int slot_count = plan->game->setup.slots;
    struct room *room = xcalloc(1, sizeof *room + slot_count * sizeof room->slots[0]);
    room->server = server;
    room->plan = plan;
    room->slot_count = slot_count;
    room->timer.fire = on_due;
    snprintf(room->name, sizeof room->name, "%s", name);
    enter_phase(room, PHASE_LOBBY, NEVER);
    list_append(&server->rooms, &room->node);
    return room;
}

void room_close(struct room *room)
{
    assert(room->guests.count == 0);
    fall_asleep(room);
    list_remove(&room->node);
    free(room);
}

static bool name_is_taken(const struct room *room, const char *name)
{
    FOR_EACH_NODE (node, &room->guests)
        if (strcasecmp(guest_at(node)->name, name) == 0)
            return true;
    for (int id = 0; id < room->slot_count; id++)
        if (room->slots[id].spec && strcasecmp(seating_name(room, id), name) == 0)
            return true;
    return false;
}

void room_unique_name(const struct room *room, char name[NAME_SIZE], const char *wanted)
{
    char clean[NAME_SIZE];
    text_name(clean, wanted, "player");
    memcpy(name, clean, NAME_SIZE);
    for (int number = 2; name_is_taken(room, name); number++)
        text_numbered_name(name, clean, number);
}

const char *room_map_name(const struct room *room)
{
    if (room->phase != PHASE_LOBBY)
        return room->match.spawner.maze->name;
    return maze_source_name(room->plan->game->setup.maps[0]);
}

struct room_summary room_summary(const struct room *room)
{
    struct room_summary summary = {.people = snake_set_count(room->people),
                                   .slots = plan_seats_for_people(room->plan)};
    summary.watchers = room->guests.count - summary.people;
    text_name(summary.name, room->name, "");
    text_name(summary.rules, room->plan->game->setup.rules.name, "");
    text_name(summary.map, room_map_name(room), "");
    return summary;
}
