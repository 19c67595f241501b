/* A room plays match after match for the guests in it, and sleeps while it has none.
 *
 * room.c moves it from phase to phase. The files beside it each keep one part of its state:
 * seating who steers which snake, steering what players ask for, pace when turns are played, and
 * audience what guests are sent. Any of them may change the room, and room_review then draws the
 * consequences. */
#pragma once

#include "common/wire/roster.h"
#include "server/guest.h"
#include "server/seats/person.h"
#include "server/seats/think_tank.h"

enum {
    WATCHERS_MAX = 256
};

struct slot {
    struct guest *guest;         /* the person whose seat it is, or else... */
    const struct bot_spec *spec; /* ...the bot's, or neither */
    struct seat *bot;            /* that bot, or the one that drives for the person, or NULL */
    struct person_seat person;
    int rounds_won;
};

struct room {
    struct list_node node;
    struct server *server;
    struct plan *plan;
    struct list guests;
    char name[NAME_SIZE];
    bool is_overflow; /* closes once it is empty */

    enum phase phase;
    int round;
    uint64_t rounds_played;
    uint64_t deadline_us; /* of the next turn, or else of the phase; NEVER if it has none */
    struct timer timer, chores;
    struct held_setup *game; /* NULL while asleep */
    struct think_tank *tank; /* likewise */

    /* Seating. The other sets lie within `people`. */
    snake_set people, ready, away, autopilot, assisted, waiting;

    /* Pace. */
    uint64_t tick_us;
    uint64_t last_tick_us;
    uint64_t not_before_us; /* holds the timer back, and leaves the deadline alone */
    uint64_t paused_since_us;
    double autopilot_tick_us;
    bool awaiting_turn, fast_forward, fill_promised;

    /* Audience. */
    struct buffer out; /* the stream since the last flush */
    size_t out_recorded;
    struct recording *recording;
    struct buffer told_roster;
    size_t keyframe_bytes;

    struct match match;
    int slot_count;
    struct slot slots[];
};

static inline struct room *room_at(struct list_node *node)
{
    return CONTAINER_OF(node, struct room, node);
}

/* The classic game, which stands still for its one player and speeds up as it goes. */
static inline bool room_is_solo(const struct room *room)
{
    return room->plan->game->setup.rules.family == FAMILY_CLASSIC;
}

static inline bool room_is_packed(const struct room *room)
{
    return room->guests.count >= room->slot_count + WATCHERS_MAX;
}

struct room *room_open(struct server *server, struct plan *plan, const char *name);

/* It must have no guests. */
void room_close(struct room *room);

/* Brings seats, phase, timers and guests up to date after any change. It may close the room. */
void room_review(struct room *room);

/* Gives up the match in progress, if any, and starts another. */
void room_start_match(struct room *room);

/* A clean name like the wanted one that nobody in the room has. */
void room_unique_name(const struct room *room, char name[NAME_SIZE], const char *wanted);

const char *room_map_name(const struct room *room);
struct room_summary room_summary(const struct room *room);
