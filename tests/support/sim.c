#include "tests/support/sim.h"

#include <stdio.h>

#include "tests/support/check.h"

static struct sim *sim_of(struct platform *platform)
{
    return CONTAINER_OF(platform, struct sim, platform);
}

static uint64_t now_us(struct platform *platform)
{
    return sim_of(platform)->now_us;
}

static void wake_at(struct platform *platform, uint64_t time_us)
{
    sim_of(platform)->wake_us = time_us;
}

static void fill_secret(struct platform *platform, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)rng_next(&sim_of(platform)->rng);
}

static void run_job(struct platform *platform, struct job *job)
{
    buffer_append(&sim_of(platform)->jobs, &job, sizeof(struct job *));
}

static void write_log(struct platform *platform, const char *line)
{
    buffer_printf(&sim_of(platform)->log, "%s\n", line);
}

static void finish_first_job(struct sim *sim)
{
    struct job *job = *(struct job **)sim->jobs.bytes;
    buffer_drop_front(&sim->jobs, sizeof(struct job *));
    job->work(job);
    job->done(job);
}

static size_t allowance(void *context, const struct link *link)
{
    struct sim *sim = context;
    for (int i = 0; i < sim->actor_count; i++)
        if (sim->actors[i]->suspended && sim->actors[i]->session.link == link)
            return 0;
    if (!sim->choppy || rng_below(&sim->rng, 4) > 0)
        return SIZE_MAX;
    return (size_t)rng_below(&sim->rng, 1 << rng_below(&sim->rng, 10));
}

struct server_settings sim_settings(void)
{
    return (struct server_settings){
        .rooms_max = 1, .clients_max = 1000, .arrivals_max = 100, .per_address_max = 1000};
}

struct sim *sim_open(struct server_settings settings, uint64_t seed)
{
    struct sim *sim = xmalloc(sizeof *sim);
    *sim = (struct sim){
        .platform = {now_us, wake_at, fill_secret, run_job, NULL, write_log},
        .net = {.allowance = allowance, .context = sim},
        .rng = rng_seeded(seed, 0),
        .now_us = US_PER_SECOND,
        .wake_us = NEVER,
        .origin = settings.local ? "" : "192.0.2.1",
    };
    sim->server = server_open(&sim->platform, &settings);
    return sim;
}

void sim_close(struct sim *sim)
{
    server_close(sim->server);
    while (sim->jobs.size > 0)
        finish_first_job(sim);
    for (int i = sim->actor_count - 1; i >= 0; i--)
        sim_leave(sim->actors[i]);
    require(sim->net.waiting.count + sim->net.quiet.count == 0);
    buffer_free(&sim->jobs);
    buffer_free(&sim->log);
    free(sim);
}

struct room *sim_add_room(struct sim *sim, const char *name, struct setup_request request,
                          const char *filler)
{
    struct error error;
    struct plan *plan = plan_open(name, &request, &error);
    if (!plan || !plan_set_filler(plan, filler, &error))
        fail_msg("%s", error.text);
    server_add_plan(sim->server, plan);
    return server_room_named(sim->server, name);
}

static struct link *dial(void *context)
{
    struct actor *actor = context;
    struct link *clients = NULL;
    struct link *servers = NULL;
    memory_link_pair(&actor->sim->net, &clients, &servers);
    server_admit(actor->sim->server, servers, actor->origin);
    if (actor->offline)
        memory_link_cut(clients);
    return clients;
}

static int64_t now_ms(void *context)
{
    return (int64_t)(((struct actor *)context)->sim->now_us / US_PER_MS);
}

static void on_change(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn)
{
    (void)session, (void)turn;
    require(change != MIRROR_DRIFTED && change != MIRROR_INVALID);
    ((struct actor *)context)->keyframes += change == MIRROR_KEYFRAME;
}

static void on_chat(void *context, const struct session *session, const struct chat *chat)
{
    (void)session;
    buffer_printf(&((struct actor *)context)->heard, "%s: %s\n", chat->name, chat->text);
}

struct actor *sim_dial(struct sim *sim, const char *name, const char *room, enum intent intent)
{
    static const struct session_handler handler = {dial, now_ms, on_change, on_chat};
    require(sim->actor_count < ACTORS_MAX);
    struct actor *actor = xcalloc(1, sizeof *actor);
    actor->sim = sim;
    snprintf(actor->origin, sizeof actor->origin, "%s", sim->origin);
    sim->actors[sim->actor_count++] = actor;
    session_open(&actor->session, &(struct session_request){.intent = intent,
                                                            .name = name,
                                                            .room = room,
                                                            .in_process = !sim->origin[0],
                                                            .handler = &handler,
                                                            .context = actor});
    return actor;
}

struct actor *sim_join(struct sim *sim, const char *name, const char *room, enum intent intent)
{
    struct actor *actor = sim_dial(sim, name, room, intent);
    sim_run_until(sim, actor->session.state != SESSION_OPENING);
    return actor;
}

void sim_leave(struct actor *actor)
{
    struct sim *sim = actor->sim;
    for (int i = 0; i < sim->actor_count; i++)
        if (sim->actors[i] == actor)
            sim->actors[i] = sim->actors[--sim->actor_count];
    session_close(&actor->session);
    buffer_free(&actor->heard);
    free(actor);
}

void sim_step(struct sim *sim, uint64_t step_us)
{
    sim->now_us += step_us;
    if (sim->wake_us <= sim->now_us)
        server_run_due(sim->server);
    memory_net_deliver(&sim->net);
    memory_net_deliver(&sim->net);
    while (sim->jobs.size > 0 && !sim->jobs_held && !(sim->choppy && rng_below(&sim->rng, 16) == 0))
        finish_first_job(sim);
    for (int i = 0; i < sim->actor_count; i++)
        if (!sim->actors[i]->suspended)
            session_poll(&sim->actors[i]->session);
}

void sim_run_ms(struct sim *sim, int ms)
{
    for (uint64_t end_us = sim->now_us + (uint64_t)ms * US_PER_MS; sim->now_us < end_us;)
        sim_step(sim, SIM_STEP_US);
}

struct guest *sim_guest(const struct actor *actor)
{
    FOR_EACH_NODE (room, &actor->sim->server->rooms)
        FOR_EACH_NODE (node, &room_at(room)->guests)
            if (memcmp(guest_at(node)->token, actor->session.welcome.token, TOKEN_BYTES) == 0)
                return guest_at(node);
    return NULL;
}

const struct snake *sim_snake(const struct actor *actor)
{
    int id = session_snake(&actor->session);
    require(id != NO_SNAKE && actor->session.mirror.has_world);
    return &sim_world(actor)->snakes[id];
}

void sim_ask(struct actor *actor, enum message_type request, bool on)
{
    session_ask(&actor->session, request, on);
    sim_step(actor->sim, 0);
}

void sim_steer(struct actor *actor, enum direction direction)
{
    session_steer(&actor->session, direction);
    sim_step(actor->sim, 0);
}

void sim_play(struct actor *actor)
{
    sim_ask(actor, MESSAGE_READY, true);
    sim_run_until(actor->sim, sim_roster(actor)->phase == PHASE_PLAYING);
}

void sim_run_ticks(struct actor *actor, int ticks)
{
    int end = sim_world(actor)->tick + ticks;
    sim_run_until(actor->sim, sim_world(actor)->tick >= end);
}
