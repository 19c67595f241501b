#include "tools/tournament/play/worker.h"

#include <sched.h>

#include "common/wire/keyframe.h"
#include "common/wire/replay.h"
#include "common/wire/roster.h"
#include "server/match.h"
#include "tools/tournament/play/seat_pool.h"
#include "tools/tournament/store/games.h"

enum {
    POLL_NS = 50000,
    STACK_BYTES = 8 << 20, /* as on a main thread, for bots that search */
};

struct worker {
    const struct tournament *tournament;
    struct exchange *exchange;
    uv_thread_t thread;
    uv_loop_t loop;
    uv_async_t wake;
    struct seat_pool pool;
    bool is_waiting; /* else the match may still point to seats that have closed */

    struct match match;
    struct turn turn;
    struct roster roster;
    struct played_game played;
    int opened_rotation; /* the latest whose opening it has handed in */
};

static void on_seat_idle(void *context)
{
    struct worker *worker = context;
    if (worker->is_waiting && !match_is_busy(&worker->match))
        uv_stop(&worker->loop);
}

static void on_wake(uv_async_t *wake)
{
    uv_stop(wake->loop);
}

/* A quick bot answers in less time than it takes to put a core to sleep and wake it. Yielding lets
 * one that shares this core run. Returns whether all the answers came. */
static bool poll_briefly(struct worker *worker)
{
    for (uint64_t end_ns = uv_hrtime() + POLL_NS; uv_hrtime() < end_ns;) {
        sched_yield();
        uv_run(&worker->loop, UV_RUN_NOWAIT);
        if (!match_is_busy(&worker->match))
            return true;
    }
    return false;
}

/* False if the run is stopping. */
static bool wait_for_seats(struct worker *worker)
{
    while (!worker->exchange->stopping) {
        if (!match_is_busy(&worker->match))
            return true;
        /* Polling may have used up the call to wake and stop. */
        if (poll_briefly(worker) || worker->exchange->stopping)
            continue;
        worker->is_waiting = true;
        uv_run(&worker->loop, UV_RUN_DEFAULT);
        worker->is_waiting = false;
    }
    return false;
}

static void seat_bots(struct worker *worker, int game, const struct fixture *fixture)
{
    struct result *result = &worker->played.result;
    for (int slot = 0; slot < result->slots; slot++) {
        struct seat *seat = seat_pool_get(&worker->pool, fixture->seated.bots[slot], game);
        seat->on_idle = on_seat_idle;
        seat->context = worker;
        result->seats[slot] = (struct seat_result){.bot = fixture->seated.bots[slot]};
        match_seat(&worker->match, slot, seat);
    }
}

static void record_start(struct worker *worker, const struct fixture *fixture)
{
    struct played_game *played = &worker->played;
    struct roster *roster = &worker->roster;
    memcpy(roster->map, worker->match.spawner.maze->name, NAME_SIZE);
    for (int slot = 0; slot < roster->slots; slot++) {
        roster->players[slot].kind = PLAYER_BOT;
        memcpy(roster->players[slot].name, worker->match.seats[slot]->name, NAME_SIZE);
    }
    played->head.size = played->opening.size = played->deltas.size = 0;
    replay_encode_header(&played->head);
    roster_encode(&played->head, roster);
    if (fixture->rotation != worker->opened_rotation) {
        replay_encode_seed(&played->opening, fixture->seed, worker->match.spawner.maze);
        keyframe_encode(&played->opening, &worker->match.world);
        worker->opened_rotation = fixture->rotation;
    }
}

static bool play_turns(struct worker *worker)
{
    struct match *match = &worker->match;
    struct turn *turn = &worker->turn;
    while (!outcome_is_over(&match->world)) {
        match_ask(match);
        if (!wait_for_seats(worker))
            return false;
        match_step(match, turn, &worker->played.deltas);
        for (const struct event *event = turn->events; event < turn->events + turn->event_count;
             event++)
            if (event->kind == EVENT_DEATH)
                worker->played.result.seats[event->snake].deaths[event->value]++;
    }
    return true;
}

static void record_end(struct worker *worker)
{
    const struct world *world = &worker->match.world;
    struct result *result = &worker->played.result;
    int merits[PAIRING_SLOTS_MAX];
    for (int slot = 0; slot < result->slots; slot++)
        merits[slot] = outcome_merit(world, slot);
    for (int slot = 0; slot < result->slots; slot++) {
        result->seats[slot].tally = worker->match.seats[slot]->tally;
        for (int other = 0; other < result->slots; other++)
            result->seats[slot].place += merits[other] > merits[slot];
    }
    result->turns = world->tick;
}

/* False, with nothing to show for it, if the run stops first. */
static bool play_game(struct worker *worker, int game)
{
    struct fixture fixture = plan_fixture(&worker->tournament->plan, game);
    worker->played.result.game = game;
    worker->played.result.rotation = fixture.rotation;
    seat_bots(worker, game, &fixture);
    match_start(&worker->match, &worker->tournament->setup, fixture.map, fixture.seed);
    record_start(worker, &fixture);
    if (!wait_for_seats(worker) || !play_turns(worker))
        return false;
    record_end(worker);
    match_end(&worker->match);
    return wait_for_seats(worker);
}

static void work(void *context)
{
    struct worker *worker = context;
    struct buffer batch = {0};
    for (int game; (game = exchange_trade(worker->exchange, &batch)) && play_game(worker, game);)
        games_pack(&batch, &worker->played);
    buffer_free(&batch);

    seat_pool_close(&worker->pool);
    uv_unref((uv_handle_t *)&worker->wake);
    while (uv_run(&worker->loop, UV_RUN_DEFAULT))
        continue;
    exchange_leave(worker->exchange);
}

static void worker_free(struct worker *worker)
{
    uv_close((uv_handle_t *)&worker->wake, NULL);
    while (uv_run(&worker->loop, UV_RUN_DEFAULT))
        continue;
    uv_loop_close(&worker->loop);
    match_free(&worker->match);
    buffer_free(&worker->played.head);
    buffer_free(&worker->played.opening);
    buffer_free(&worker->played.deltas);
    free(worker);
}

static struct worker *worker_new(const struct tournament *tournament, struct exchange *exchange,
                                 int open_seats_max)
{
    const struct setup *setup = &tournament->setup;
    struct worker *worker = xmalloc(sizeof *worker);
    *worker = (struct worker){
        .tournament = tournament,
        .exchange = exchange,
        .pool = {&tournament->manifest.bots, exchange, &worker->loop, tournament->move_ms,
                 open_seats_max},
        .roster = {.phase = PHASE_PLAYING,
                   .tick_us = setup->tick_ms * 1000,
                   .round = 1,
                   .rounds_to_win = 1,
                   .slots = setup->slots},
        .played.result.slots = setup->slots,
        .opened_rotation = -1,
    };
    return worker;
}

struct worker *worker_start(const struct tournament *tournament, struct exchange *exchange,
                            int open_seats_max, struct error *error)
{
    struct worker *worker = worker_new(tournament, exchange, open_seats_max);
    int status = uv_loop_init(&worker->loop);
    if (status != 0) {
        free(worker);
    } else {
        uv_async_init(&worker->loop, &worker->wake, on_wake);
        uv_thread_options_t options = {UV_THREAD_HAS_STACK_SIZE, STACK_BYTES};
        status = uv_thread_create_ex(&worker->thread, &options, work, worker);
        if (status == 0)
            return worker;
        worker_free(worker);
    }
    error_failure(error, "cannot start a job: %s; lower --jobs", uv_strerror(status));
    return NULL;
}

void worker_wake(struct worker *worker)
{
    uv_async_send(&worker->wake);
}

void worker_join(struct worker *worker)
{
    uv_thread_join(&worker->thread);
    worker_free(worker);
}
