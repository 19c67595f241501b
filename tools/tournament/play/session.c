#include "tools/tournament/play/session.h"

#include <stdio.h>
#include <sys/resource.h>

#include "tools/cli/progress.h"
#include "tools/tournament/play/worker.h"
#include "tools/tournament/stats/sprt.h"
#include "tools/tournament/store/bot_log.h"
#include "tools/tournament/store/games.h"

/* A program takes three, and a job's loop a few more. */
enum {
    DESCRIPTORS_WANTED = 10240
};

struct session {
    const struct tournament *tournament;
    struct database *database;
    struct interrupt *interrupt;
    struct exchange exchange;
    struct yield yield;
    struct sprt sprt;
    uv_timer_t timer;
    uv_async_t wake;
    struct progress progress;
    char unit[48];
    int to_play, played;
};

static bool all_can_play(const struct tournament *tournament, int game)
{
    const struct manifest *manifest = &tournament->manifest;
    if (manifest->left_out.count == 0)
        return true;
    struct fixture fixture = plan_fixture(&tournament->plan, game);
    for (int slot = 0; slot < manifest->format.slots; slot++)
        if (manifest->bots.entrants[fixture.seated.bots[slot]].problem)
            return false;
    return true;
}

static struct game_set find_games_to_play(struct session *session)
{
    const struct tournament *tournament = session->tournament;
    struct game_set stored = games_stored(session->database, &tournament->manifest);
    struct game_set to_play = game_set_new(stored.last);
    for (int game = 1; game <= stored.last; game++) {
        if (game_set_has(stored, game) || !plan_is_in_shard(&tournament->plan, game) ||
            !all_can_play(tournament, game))
            continue;
        game_set_add(to_play, game);
        session->to_play++;
    }
    free(stored.bits);
    return to_play;
}

static void advance_sprt(struct session *session)
{
    if (!session->sprt.elo)
        return;
    struct game_cursor cursor =
        games_after(session->database, &session->tournament->manifest, session->sprt.games);
    for (struct result result; games_next(&cursor, &result);)
        if (!sprt_add(&session->sprt, result.game, result_fate_of_challenger(&result)))
            break;
    games_close(&cursor);
}

/* Whatever interrupted the run may have hit the bots first, and their errors would be no fault of
 * theirs. Such games are played again on resuming. */
static void store_yield(struct session *session)
{
    struct database *database = session->database;
    const struct yield *yield = &session->yield;
    exchange_collect(&session->exchange, &session->yield);
    database_begin(database);
    session->played += games_store(database, &yield->games, !session->interrupt->raised);
    for (int bot = 0; bot < ENTRANTS_MAX; bot++)
        if (yield->logs[bot].size > 0)
            bot_log_add(database, bot, &yield->logs[bot]);
    advance_sprt(session);
    if (session->sprt.verdict != VERDICT_OPEN)
        games_forget_after(database, session->sprt.games);
    database_commit(database, &(struct error){0});
}

static bool should_go_on(const struct session *session)
{
    return !session->interrupt->raised && !session->database->failed &&
           session->sprt.verdict == VERDICT_OPEN;
}

static void on_timer(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

static void on_wake(uv_async_t *wake)
{
    uv_stop(wake->loop);
}

/* A sequential test ends when its log ratio reaches a bound, usually long before the last game. */
static void show_progress(struct session *session)
{
    if (session->sprt.elo) {
        snprintf(session->unit, sizeof session->unit, "at most, ratio %+.1f of %.1f",
                 session->sprt.log_ratio, SPRT_BOUND);
        session->progress.unit = session->unit;
    }
    progress_update(&session->progress, session->played);
}

static void store_until_done(struct session *session)
{
    uv_timer_start(&session->timer, on_timer, SESSION_COMMIT_MS, SESSION_COMMIT_MS);
    while (should_go_on(session) && session->exchange.job_count > 0) {
        uv_run(&session->interrupt->loop, UV_RUN_DEFAULT);
        store_yield(session);
        show_progress(session);
    }
    progress_clear(&session->progress);
}

static void allow_many_descriptors(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < DESCRIPTORS_WANTED) {
        limit.rlim_cur = limit.rlim_max < DESCRIPTORS_WANTED ? limit.rlim_max : DESCRIPTORS_WANTED;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static bool run_workers(struct session *session, struct error *error)
{
    const struct tournament *tournament = session->tournament;
    int jobs = min_int(options_jobs(tournament->options), session->to_play);
    int seats_each = max_int(SESSION_OPEN_SEATS_MAX / jobs, tournament->setup.slots);
    struct worker **workers = xcalloc((size_t)jobs, sizeof(struct worker *));
    allow_many_descriptors();
    session->exchange.job_count = jobs;
    int started = 0;
    while (started < jobs &&
           (workers[started] = worker_start(tournament, &session->exchange, seats_each, error)))
        started++;
    if (started == jobs)
        store_until_done(session);

    exchange_stop(&session->exchange);
    for (int i = 0; i < started; i++)
        worker_wake(workers[i]);
    for (int i = 0; i < started; i++)
        worker_join(workers[i]);
    free(workers);
    store_yield(session);
    return started == jobs;
}

bool session_play(const struct tournament *tournament, struct database *database,
                  struct interrupt *interrupt, struct error *error)
{
    struct session session = {
        tournament, database, interrupt,
        .sprt = {tournament->manifest.format.sprt_elo, tournament->manifest.format.slots}};
    uv_timer_init(&interrupt->loop, &session.timer);
    uv_async_init(&interrupt->loop, &session.wake, on_wake);
    exchange_open(&session.exchange, find_games_to_play(&session), &session.wake);
    session.progress = progress_start("games", session.to_play);
    advance_sprt(&session);

    bool started = session.to_play == 0 || !should_go_on(&session) || run_workers(&session, error);

    uv_close((uv_handle_t *)&session.timer, NULL);
    uv_close((uv_handle_t *)&session.wake, NULL);
    uv_run(&interrupt->loop, UV_RUN_DEFAULT);
    exchange_close(&session.exchange);
    yield_free(&session.yield);
    return started && database_check(database, error);
}
