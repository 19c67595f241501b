/* Seeded episodes of chaos for the real rooms and client sessions: joins, leaves, keys, chat,
 * garbage, stalls, and cuts at any byte, with every invariant checked after every step.
 *
 *     build/tests/simulation.server [TICKS [FIRST_SEED]]
 */
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "server/room/chores.h"
#include "tests/support/check.h"
#include "tests/support/sim.h"

enum {
    USUAL_TICKS = 1000000,
    EPISODE_STEPS = 6000,
    TICK_MS = 50,
    CROWD_MAX = 10,
    BACKLOG_BYTES_MAX = 32 * 1024, /* far more than a stall lets pile up on these small maps */
};

struct run {
    uint64_t ticks_wanted, seed;
    uint64_t ticks, comparisons, resumes, matches;
};

static int pick(struct sim *sim, int count)
{
    return rng_below(&sim->rng, count);
}

#define PICK(sim, array) (array)[pick(sim, COUNT_OF(array))]

static const char *const room_names[] = {"main", "other"};
static const char *const cheap_bots[] = {"none", "none", "random", "random", "easy"};

static void add_random_room(struct sim *sim, const char *name)
{
    static const char *const maps[] = {"open", "braid", "rooms"};
    static const struct setup_request games[] = {
        {"arena", maps, 3, .width = 20, .height = 16, .slots = 3},
        {"arena", maps, 1, .width = 14, .height = 14, .slots = 4, .teams = 2},
        {"arena", maps, 1, .width = 10, .height = 10, .slots = 2},
        {"arena", maps, 1, .width = 10, .height = 10, .slots = 1},
        {"standard", .slots = 3},
        {"royale", .slots = 2},
        {"wrapped_constrictor", .slots = 2},
        {"classic", .width = 6, .height = 5},
    };
    struct setup_request request = PICK(sim, games);
    request.tick_ms = TICK_MS;
    request.rounds_to_win = 1 + pick(sim, 2);
    sim_add_room(sim, name, request, PICK(sim, cheap_bots))->plan->no_autopilot = pick(sim, 4) == 0;
}

static struct sim *open_random_sim(uint64_t seed)
{
    struct rng rng = rng_seeded(seed, 1);
    struct server_settings settings = {.local = rng_below(&rng, 6) == 0, .starts_with = 1};
    settings.rooms_max = 2 + rng_below(&rng, 3);
    settings.clients_max = 4 + rng_below(&rng, 12);
    settings.arrivals_max = 1 + rng_below(&rng, 4);
    settings.per_address_max = 3 + rng_below(&rng, 12);
    settings.idle_seconds = 10 * rng_below(&rng, 3);
    struct sim *sim = sim_open(settings, seed);
    sim->choppy = true;
    for (int i = 0; i < COUNT_OF(room_names); i++)
        add_random_room(sim, room_names[i]);
    return sim;
}

static void join(struct sim *sim)
{
    static const char *const names[] = {"Ada",    "ada", "random", "", "蛇蛇蛇蛇蛇蛇蛇蛇蛇",
                                        "\033[2J"};
    static const char *const rooms[] = {"", "", "", "other", "other", "main#2"};
    static const char *const origins[] = {"192.0.2.1", "192.0.2.1", "2001:db8::/64"};
    static const enum intent intents[] = {INTENT_PLAY, INTENT_PLAY,  INTENT_PLAY,
                                          INTENT_PLAY, INTENT_WATCH, INTENT_BROWSE};
    if (!sim->server->settings.local)
        sim->origin = PICK(sim, origins);
    const char *name = PICK(sim, names);
    const char *room = PICK(sim, rooms);
    sim_dial(sim, name, room, PICK(sim, intents));
}

static void send_garbage(struct actor *actor)
{
    uint8_t bytes[16];
    for (int i = 0; i < COUNT_OF(bytes); i++)
        bytes[i] = (uint8_t)pick(actor->sim, i == 0 ? 8 : 64);
    link_send(actor->session.link, bytes, 1 + (size_t)pick(actor->sim, COUNT_OF(bytes)));
}

static void press_key(struct actor *actor)
{
    static const enum message_type requests[] = {
        MESSAGE_READY, MESSAGE_READY,  MESSAGE_READY,  MESSAGE_READY,  MESSAGE_AUTOPILOT,
        MESSAGE_PAUSE, MESSAGE_FASTER, MESSAGE_SLOWER, MESSAGE_RESYNC,
    };
    struct sim *sim = actor->sim;
    int roll = pick(sim, 400);
    if (roll == 0)
        session_ask(&actor->session, MESSAGE_RETRY, false);
    else if (roll < 5)
        session_say(&actor->session, "hi \033]0;title\a \xe2\x80\xae there");
    else if (roll < 50)
        session_ask(&actor->session, PICK(sim, requests), roll % 3 == 0);
    else
        session_steer(&actor->session, (enum direction)pick(sim, NO_DIRECTION));
}

static void meet_fate(struct actor *actor, bool idle)
{
    struct sim *sim = actor->sim;
    struct link *link = actor->session.link;
    int roll = pick(sim, 3000);
    bool finished = actor->session.state == SESSION_ENDED || actor->session.state == SESSION_LISTED;
    if (finished || roll == 0) {
        sim_leave(actor);
    } else if (actor->suspended || actor->offline) {
        if (roll < 12)
            actor->suspended = actor->offline = false;
    } else if (roll == 1 && link) {
        send_garbage(actor);
    } else if (roll < 6 && link) {
        memory_link_cut(link);
        actor->offline = roll == 2;
    } else if (roll < 8 && actor->origin[0]) {
        actor->suspended = true;
    } else if (roll < 600 && !idle) {
        press_key(actor);
    }
}

static void act_as_host(struct sim *sim)
{
    struct room *room = server_room_named(sim->server, PICK(sim, room_names));
    struct plan *plan = room->plan;
    struct error error;
    int roll = pick(sim, 6);
    if (roll == 0)
        plan_add_bot(plan, "random", &error);
    else if (roll < 3 && plan->regular_count > 0)
        require(plan_remove_bot(plan, plan->regulars[0]->name, &error));
    else if (roll == 3)
        require(plan_set_filler(plan, PICK(sim, cheap_bots), &error));
    else if (roll == 4)
        require(plan_set_map(plan, "open", &error));
    else if (room->guests.first)
        guest_dismiss(guest_at(room->guests.first), GOODBYE_KICKED, "kicked");
    FOR_EACH_NODE (node, &sim->server->rooms)
        room_review(room_at(node));
}

static void check_slot(const struct room *room, int id)
{
    const struct slot *slot = &room->slots[id];
    const struct guest *guest = slot->guest;
    require(snake_set_has(room->people, id) == (guest != NULL));
    require(!guest || (guest->slot == id && guest->room == room && !slot->spec));
    require(guest || slot->spec || !room->plan->filler);
    const struct seat *driver = slot->bot ? slot->bot : guest ? &slot->person.seat : NULL;
    require(room->match.seats[id] == driver);
    require(slot->person.queue.count <= TURN_QUEUE_MAX);
    if (guest && !room_is_solo(room))
        require((slot->bot != NULL) == snake_set_has(room->autopilot | room->away, id));
    require(room->phase == PHASE_LOBBY || slot->rounds_won <= room->game->setup.rounds_to_win);
}

static void check_guest(const struct room *room, const struct guest *guest, uint64_t now_us)
{
    require(guest->slot == NO_SNAKE || room->slots[guest->slot].guest == guest);
    require(guest->link || (guest->away_since_us && guest->slot != NO_SNAKE));
    require(!guest->link || link_backlog(guest->link) < BACKLOG_BYTES_MAX ||
            !guest_is_remote(guest));
    uint64_t held_seconds = guest->slot == NO_SNAKE ? AWAY_SECONDS_MAX : RESUME_SECONDS;
    require(!guest->away_since_us ||
            now_us - guest->away_since_us < (held_seconds + 4) * US_PER_SECOND);
    if (guest->slot == NO_SNAKE && guest->wants_seat && !guest->away_since_us)
        require(snake_set_count(room->people) >= plan_seats_for_people(room->plan));
    for (struct list_node *node = guest->node.next; node; node = node->next)
        require(strcasecmp(guest_at(node)->name, guest->name) != 0);
}

static void check_room(const struct room *room, uint64_t now_us)
{
    require((room->guests.count > 0) == (room->tank != NULL));
    if (!room->tank) {
        require(!room->is_overflow && !room->timer.place && !room->chores.place);
        return;
    }
    require(room->out.size == 0);
    require(room->match.running ==
            (room->phase == PHASE_COUNTDOWN || room->phase == PHASE_PLAYING));
    require(!room->paused_since_us || room->server->settings.local);
    require(!room->match.running || room->timer.place || room->paused_since_us ||
            room->awaiting_turn);
    require(!room->autopilot || !room->plan->no_autopilot);
    require(((room->ready | room->away | room->autopilot | room->waiting) & ~room->people) == 0);
    for (int id = 0; id < room->slot_count; id++)
        check_slot(room, id);
    FOR_EACH_NODE (node, &room->guests)
        check_guest(room, guest_at(node), now_us);
}

/* A client that has read all that it was sent knows exactly what the server does. */
static void check_client(struct run *run, const struct actor *actor)
{
    const struct session *session = &actor->session;
    require(session->faults == 0);
    const struct guest *guest = session->state == SESSION_JOINED ? sim_guest(actor) : NULL;
    if (!guest || guest->away_since_us || guest->behind ||
        guest->link->sent_bytes != session->link->received_bytes)
        return;
    const struct room *room = guest->room;
    const struct roster *roster = &session->mirror.roster;
    require(session_snake(session) == guest->slot && roster->phase == (int)room->phase);
    require(guest->slot == NO_SNAKE || strcmp(roster->players[guest->slot].name, guest->name) == 0);
    require(roster->tick_us == (int)room->tick_us);
    if (room->phase == PHASE_LOBBY)
        return;
    require(session->mirror.has_world);
    require(world_checksum(&session->mirror.world) == world_checksum(&room->match.world));
    run->comparisons++;
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void check_all(struct run *run, struct sim *sim)
{
    const struct server *server = sim->server;
    int guests = 0;
    FOR_EACH_NODE (node, &server->rooms) {
        check_room(room_at(node), sim->now_us);
        guests += room_at(node)->guests.count;
    }
    require(guests <= server->settings.clients_max);
    require(server->rooms.count <= server->settings.rooms_max);
    require(server->arrivals.count <= server->settings.arrivals_max);
    for (int i = 0; i < sim->actor_count; i++)
        check_client(run, sim->actors[i]);
}

/* Once everyone has gone, in silence, the server forgets them and asks for no more wake-ups. */
static void check_that_it_falls_asleep(struct run *run, struct sim *sim)
{
    while (sim->actor_count > 0) {
        if (sim->actors[0]->session.link)
            memory_link_cut(sim->actors[0]->session.link);
        sim_leave(sim->actors[0]);
    }
    sim->choppy = false;
    for (int second = 0; second < RESUME_SECONDS + 5; second++) {
        sim_step(sim, US_PER_SECOND);
        check_all(run, sim);
    }
    require(sim->wake_us == NEVER && sim->server->rooms.count == COUNT_OF(room_names));
}

static void play_episode(struct run *run)
{
    struct sim *sim = open_random_sim(run->seed);
    int crowd = 2 + pick(sim, CROWD_MAX - 1);
    for (int step = 0; step < EPISODE_STEPS; step++) {
        if (sim->actor_count < crowd && pick(sim, 20) == 0)
            join(sim);
        if (pick(sim, 1000) == 0)
            act_as_host(sim);
        for (int i = sim->actor_count - 1; i >= 0; i--)
            meet_fate(sim->actors[i], i % 4 == 2);
        sim_step(sim, (uint64_t)pick(sim, 10) * TICK_MS * US_PER_MS / 5);
        check_all(run, sim);
    }
    run->ticks += sim->server->stats.ticks;
    const char *log = buffer_text(&sim->log);
    require(!strchr(log, '\033') && !strstr(log, "\xe2\x80\xae"));
    run->resumes += occurrences(log, " is back\n");
    run->matches += occurrences(log, " won the match\n");
    check_that_it_falls_asleep(run, sim);
    sim_close(sim);
}

static void chaos_breaks_no_invariant(void **state)
{
    struct run *run = *state;
    for (; run->ticks < run->ticks_wanted; run->seed++)
        play_episode(run);
    require(run->comparisons > run->ticks / 2 && run->resumes > 0 && run->matches > 0);
}

int main(int argc, char **argv)
{
    struct run run = {.ticks_wanted = argc > 1 ? strtoull(argv[1], NULL, 10) : USUAL_TICKS,
                      .seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1};
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(chaos_breaks_no_invariant, &run)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    printf("%s seed %" PRIu64 ": %" PRIu64 " ticks, %" PRIu64 " worlds compared, %" PRIu64
           " resumes, %" PRIu64 " matches\n",
           failures ? "failed at" : "stopped before", run.seed, run.ticks, run.comparisons,
           run.resumes, run.matches);
    return failures;
}
