#include "server/server.h"

#include <strings.h>

#include "common/base/alloc.h"
#include "server/room/room.h"

enum {
    ARRIVAL_TIMEOUT_US = 30 * US_PER_SECOND /* long enough to choose from the room list */
};

static const struct rate_limit refusal_log_limit = {10 * US_PER_SECOND, 20};

static void expire_arrivals(struct timer *timer)
{
    struct server *server = CONTAINER_OF(timer, struct server, arrivals_timer);
    uint64_t now_us = server_now_us(server);
    FOR_EACH_NODE (node, &server->arrivals) {
        uint64_t deadline_us = guest_at(node)->arrived_us + ARRIVAL_TIMEOUT_US;
        if (deadline_us > now_us && server->arrivals.count <= server->settings.arrivals_max) {
            timers_set(&server->timers, timer, deadline_us);
            return;
        }
        guest_free(guest_at(node));
    }
}

struct server *server_open(struct platform *platform, const struct server_settings *settings)
{
    struct server *server = xcalloc(1, sizeof *server);
    server->platform = server->timers.platform = platform;
    server->settings = *settings;
    server->arrivals_timer.fire = expire_arrivals;
    server->started_us = server_now_us(server);
    return server;
}

static void dismiss_all(struct list *guests)
{
    FOR_EACH_NODE (node, guests)
        guest_dismiss(guest_at(node), GOODBYE_CLOSING, "the host closed the server");
}

void server_close(struct server *server)
{
    dismiss_all(&server->arrivals);
    FOR_EACH_NODE (node, &server->rooms) {
        dismiss_all(&room_at(node)->guests);
        room_close(room_at(node));
    }
    for (int i = 0; i < server->plan_count; i++)
        plan_close(server->plans[i]);
    timers_set(&server->timers, &server->arrivals_timer, NEVER);
    timers_free(&server->timers);
    if (server->recorder)
        recorder_close(server->recorder);
    bans_free(&server->bans);
    free(server);
}

void server_add_plan(struct server *server, struct plan *plan)
{
    assert(server->plan_count < PLANS_MAX);
    server->plans[server->plan_count++] = plan;
    room_open(server, plan, plan->name);
}

void server_admit(struct server *server, struct link *link, const char *origin)
{
    guest_open(server, link, origin);
    expire_arrivals(&server->arrivals_timer);
}

void server_log_refusal(struct server *server, const char *origin, const char *cause)
{
    if (rate_allows(&server->logged_refusals, refusal_log_limit, server_now_us(server)))
        platform_log(server->platform, "refused %s: %s", origin, cause);
}

void server_drop_arrivals(struct server *server)
{
    FOR_EACH_NODE (node, &server->arrivals)
        guest_free(guest_at(node));
}

void server_run_due(struct server *server)
{
    timers_fire_due(&server->timers);
}

struct room *server_room_named(const struct server *server, const char *name)
{
    FOR_EACH_NODE (node, &server->rooms)
        if (strcasecmp(room_at(node)->name, name) == 0)
            return room_at(node);
    return NULL;
}

static struct room *open_overflow(struct server *server, struct plan *plan)
{
    char name[NAME_SIZE];
    int number = server->rooms.count - server->plan_count + 2;
    do
        text_numbered_name(name, plan->name, number++);
    while (server_room_named(server, name));
    platform_log(server->platform, "%s: opened", name);
    struct room *room = room_open(server, plan, name);
    room->is_overflow = true;
    return room;
}

struct room *server_default_room(struct server *server, bool wants_seat)
{
    struct plan *plan = server->plans[0];
    wants_seat = wants_seat && plan_seats_for_people(plan) > 0;
    struct room *fallback = NULL;
    FOR_EACH_NODE (node, &server->rooms) {
        struct room *room = room_at(node);
        if (room->plan != plan || room_is_packed(room))
            continue;
        if (wants_seat ? snake_set_count(room->people) < plan_seats_for_people(plan)
                       : room->people != 0)
            return room;
        if (!fallback || (wants_seat && room->guests.count < fallback->guests.count))
            fallback = room;
    }
    if ((wants_seat || !fallback) && server->rooms.count < server->settings.rooms_max)
        return open_overflow(server, plan);
    return fallback;
}
