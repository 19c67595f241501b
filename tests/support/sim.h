/* A real server and real client sessions, joined by memory links on a virtual clock.
 *
 *     struct sim *sim = sim_open(sim_settings(), 1);
 *     sim_add_room(sim, "main", (struct setup_request){.slots = 2}, "normal");
 *     struct actor *ada = sim_join(sim, "Ada", NULL, INTENT_PLAY);
 *     session_ask(&ada->session, MESSAGE_READY, true);
 *     sim_run_ms(sim, 5000);
 */
#pragma once

#include "client/session/session.h"
#include "common/net/memory_link.h"
#include "server/room/room.h"

enum {
    ACTORS_MAX = 400,
    SIM_STEP_US = 5 * US_PER_MS,
};

struct actor {
    struct session session;
    struct sim *sim;
    char origin[ORIGIN_SIZE];
    struct buffer heard; /* the chat, as "NAME: TEXT" lines */
    int keyframes;
    bool suspended; /* it reads nothing and sends nothing */
    bool offline;   /* its new links are cut at once */
};

struct sim {
    struct platform platform;
    struct server *server;
    struct memory_net net;
    struct rng rng;
    uint64_t now_us, wake_us;
    struct buffer log;
    struct buffer jobs; /* pointers to those that have yet to run */
    bool jobs_held;     /* as if the workers were busy */
    bool choppy;        /* bytes arrive a few at a time, and jobs late */
    const char *origin; /* of those who join next; "" is the server's own process */
    struct actor *actors[ACTORS_MAX];
    int actor_count;
};

/* A public server with room for everyone. */
struct server_settings sim_settings(void);

struct sim *sim_open(struct server_settings settings, uint64_t seed);
void sim_close(struct sim *sim);

struct room *sim_add_room(struct sim *sim, const char *name, struct setup_request request,
                          const char *filler);

/* Dials; the answer comes as the sim runs. */
struct actor *sim_dial(struct sim *sim, const char *name, const char *room, enum intent intent);

/* Dials, and runs until that has been answered. */
struct actor *sim_join(struct sim *sim, const char *name, const char *room, enum intent intent);

/* Says BYE if it still can, and frees the actor. */
void sim_leave(struct actor *actor);

/* Moves the clock on, and gives server, workers, network and clients one turn each. */
void sim_step(struct sim *sim, uint64_t step_us);
void sim_run_ms(struct sim *sim, int ms);

/* Fails the test if ten virtual minutes are not enough. */
#define sim_run_until(sim, condition)                                            \
    for (uint64_t end_us = (sim)->now_us + 600ULL * US_PER_SECOND; !(condition); \
         sim_step(sim, SIM_STEP_US))                                             \
    require((sim)->now_us < end_us)

static inline const struct roster *sim_roster(const struct actor *actor)
{
    return &actor->session.mirror.roster;
}

static inline const struct world *sim_world(const struct actor *actor)
{
    return &actor->session.mirror.world;
}

/* The actor's own snake, as the actor sees it. */
const struct snake *sim_snake(const struct actor *actor);

/* Each of these is sent, and runs until the server has it. */
void sim_ask(struct actor *actor, enum message_type request, bool on);
void sim_steer(struct actor *actor, enum direction direction);

/* Presses Enter, and runs until the round is being played. */
void sim_play(struct actor *actor);

/* Runs until the actor has seen this many more turns. */
void sim_run_ticks(struct actor *actor, int ticks);

/* The server's side of an actor, or NULL. */
struct guest *sim_guest(const struct actor *actor);
