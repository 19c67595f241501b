/* The authority: rooms, and the guests in them. It is handed open links and meets the rest of the
 * world through its platform, so it holds no socket and reads no real clock. One thread runs it. */
#pragma once

#include "common/base/list.h"
#include "common/wire/message.h"
#include "server/bans.h"
#include "server/rate.h"
#include "server/recorder.h"
#include "server/room/plan.h"
#include "server/timers.h"

enum {
    PLANS_MAX = 256,
    LATE_TICK_US = 10 * US_PER_MS,
};

struct server_settings {
    bool local;      /* all guests share one keyboard: they may pause and retry, and never idle */
    bool brisk;      /* hardly pauses between rounds, as a backdrop should not */
    int starts_with; /* a local game starts once it has this many guests */
    int rooms_max;
    int clients_max;
    int arrivals_max; /* links that are in no room yet; past it the oldest is dropped */
    int per_address_max;
    int idle_seconds; /* 0 lets idle players keep their seats */
};

struct server_stats {
    uint64_t ticks;
    uint64_t late_ticks; /* sent more than LATE_TICK_US after their deadline, or skipped */
    uint64_t lateness_max_us;
    uint64_t delta_bytes; /* as framed, with checksums, counted once for a room */
    uint64_t missed_bot_moves;
};

struct server {
    struct platform *platform;
    struct server_settings settings;
    struct server_stats stats;
    struct timers timers;
    struct plan *plans[PLANS_MAX]; /* the first is the default */
    int plan_count;
    struct list rooms;
    struct list arrivals; /* guests in no room, oldest first */
    struct timer arrivals_timer;
    struct rate logged_refusals;
    int last_guest_number;
    uint64_t started_us;

    /* For the caller to set; the server closes them. */
    struct bans bans;
    struct recorder *recorder; /* NULL records nothing */
};

struct guest;
struct room;

struct server *server_open(struct platform *platform, const struct server_settings *settings);

/* Tells the guests, and frees everything. */
void server_close(struct server *server);

/* Takes the plan, and opens its room. Add at least one before anyone is admitted. */
void server_add_plan(struct server *server, struct plan *plan);

/* Takes an open link. `origin` is as in bans.h, or "" for a guest in this process. */
void server_admit(struct server *server, struct link *link, const char *origin);

/* Logs that a newcomer was turned away, unless a storm of them would swamp the log. */
void server_log_refusal(struct server *server, const char *origin, const char *cause);

/* Drops every guest who is not in a room yet. */
void server_drop_arrivals(struct server *server);

/* Does what has fallen due. The platform calls it when asked to. */
void server_run_due(struct server *server);

/* NULL if there is none. */
struct room *server_room_named(const struct server *server, const char *name);

/* The default room or one that it overflows into, opened if need be. NULL if all are packed. */
struct room *server_default_room(struct server *server, bool wants_seat);

static inline uint64_t server_now_us(const struct server *server)
{
    return platform_now_us(server->platform);
}
