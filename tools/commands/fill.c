/* hopsnake fill: the autopilot's classic games, headless and on every core. */
#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <uv.h>

#include "common/bots/autopilot/solo.h"
#include "common/bots/autopilot/trace.h"
#include "tools/cli/progress.h"
#include "tools/commands/commands.h"

enum {
    GAMES_DEFAULT = 10,
    SEED_DEFAULT = 1,
    FILL_CELLS_MAX = 160000, /* a larger board could run into TICK_MAX */
    PROGRESS_NS = 100000000,
};

struct run {
    const struct options *options;
    struct setup setup;
    uint64_t first_seed;
    int games;
    atomic_int next_game;
    atomic_llong meals;

    uv_mutex_t lock; /* guards the rest */
    uv_cond_t game_traced, worker_ended;
    int working;
    int traced;
    int write_errno; /* why a trace could not be printed, which ends the run */
    struct solo_tally tally;
    struct progress progress;
};

/* Waits for the earlier games, so that the output does not depend on the jobs. */
static void print_in_turn(const char *line, struct run *run, int game)
{
    while (run->traced != game)
        uv_cond_wait(&run->game_traced, &run->lock);
    progress_clear(&run->progress);
    puts(line);
    if (fflush(stdout) != 0) {
        run->write_errno = errno;
        run->next_game = run->games;
    }
    run->traced++;
    uv_cond_broadcast(&run->game_traced);
}

static void play(struct run *run, struct solo *solo, int game, struct trace *trace)
{
    const struct world *world = &solo->world;
    solo_begin(solo, &run->setup, run->first_seed + game);
    if (trace)
        trace_start(trace, run->first_seed + game, world);
    int length = world->snakes[0].length;
    for (enum direction move; (move = solo_step(solo)) != NO_DIRECTION;) {
        bool ate = world->snakes[0].length > length;
        length += ate;
        if (ate && run->games == 1)
            run->meals++;
        if (trace)
            trace_move(trace, move, ate, world);
    }
}

static void work(void *context)
{
    struct run *run = context;
    struct solo *solo = solo_create(run->options->effort);
    struct trace trace = {0};
    for (int game; (game = run->next_game++) < run->games;) {
        play(run, solo, game, run->options->trace ? &trace : NULL);
        uv_mutex_lock(&run->lock);
        solo_tally_add(&run->tally, solo);
        if (run->options->trace)
            print_in_turn(trace_finish(&trace), run, game);
        uv_mutex_unlock(&run->lock);
    }
    trace_free(&trace);
    solo_destroy(solo);

    uv_mutex_lock(&run->lock);
    run->working--;
    uv_cond_signal(&run->worker_ended);
    uv_mutex_unlock(&run->lock);
}

/* Plays on with fewer threads than asked for, if that is all that the system grants. */
static bool play_all(struct run *run, struct error *error)
{
    uv_thread_t threads[JOBS_MAX];
    int jobs = min_int(options_jobs(run->options), run->games), started = 0;
    if (uv_mutex_init(&run->lock) || uv_cond_init(&run->game_traced) ||
        uv_cond_init(&run->worker_ended))
        return error_failure(error, "cannot make a lock; the system is out of resources");

    uv_mutex_lock(&run->lock);
    while (started < jobs && uv_thread_create(&threads[started], work, run) == 0)
        started++;
    for (run->working = started; run->working > 0;) {
        uv_cond_timedwait(&run->worker_ended, &run->lock, PROGRESS_NS);
        progress_update(&run->progress, run->games == 1 ? run->meals : run->tally.games);
    }
    progress_clear(&run->progress);
    uv_mutex_unlock(&run->lock);

    for (int i = 0; i < started; i++)
        uv_thread_join(&threads[i]);
    uv_cond_destroy(&run->worker_ended);
    uv_cond_destroy(&run->game_traced);
    uv_mutex_destroy(&run->lock);
    return started > 0 || error_failure(error, "cannot start a thread; close some programs");
}

static void print_json(const struct solo_tally *tally)
{
    printf("{\"games\":%" PRId64 ",\"wins\":%" PRId64, tally->games, tally->wins);
    if (tally->wins > 0)
        printf(",\"mean_steps\":%.3f,\"sd_steps\":%.3f", solo_tally_mean_steps(tally),
               solo_tally_sd_steps(tally));
    else
        printf(",\"mean_steps\":null,\"sd_steps\":null");
    printf(",\"stops\":%" PRId64 ",\"crashes\":%" PRId64 ",\"promised\":%s,\"mean_length\":%.3f}\n",
           tally->games - tally->wins - tally->crashes, tally->crashes,
           tally->promised == tally->games ? "true" : "false",
           (double)tally->length / (double)tally->games);
}

static void print_text(const struct solo_tally *tally)
{
    int64_t stops = tally->games - tally->wins - tally->crashes;
    if (tally->promised == tally->games)
        puts("A full board is promised on this map.");
    else
        puts("A full board cannot be promised on this map: the autopilot eats what it safely can.");
    printf("Filled the board in %" PRId64 " of %" PRId64 " game%s", tally->wins, tally->games,
           tally->games == 1 ? "" : "s");
    if (tally->wins > 0)
        printf(", in %.*f steps", tally->wins > 1, solo_tally_mean_steps(tally));
    if (tally->wins > 1)
        printf(" on average (standard deviation %.1f)", solo_tally_sd_steps(tally));
    puts(".");
    if (stops > 0)
        printf("Stopped in %" PRId64 ", with no safe way to the food.\n", stops);
    if (tally->crashes > 0)
        printf("Crashed in %" PRId64 ".\n", tally->crashes);
    if (tally->wins < tally->games)
        printf("The snake grew to %.1f of %.0f cells on average.\n",
               (double)tally->length / (double)tally->games,
               (double)tally->area / (double)tally->games);
}

/* The free cells of the largest map, or of a sample of it if it is generated. */
static int largest_area(const struct setup *setup, uint64_t seed)
{
    struct maze scratch = {0};
    int area = 0;
    for (int i = 0; i < setup->map_count; i++)
        area = max_int(area, maze_source_draw(setup->maps[i], seed, &scratch)->ground_count);
    maze_free(&scratch);
    return area;
}

static bool run_games(struct run *run, struct error *error)
{
    int area = largest_area(&run->setup, run->first_seed);
    if (area > FILL_CELLS_MAX)
        return error_input(error,
                           "a board of %d free cells would take billions of steps to fill; the "
                           "limit is %d, as with --size 400x400",
                           area, FILL_CELLS_MAX);
    run->progress =
        run->games == 1 ? progress_start("cells", area) : progress_start("games", run->games);
    if (!play_all(run, error))
        return false;
    if (run->write_errno)
        errno = run->write_errno; /* main judges it, and each thread has its own */
    else if (run->options->json)
        print_json(&run->tally);
    else if (!run->options->trace)
        print_text(&run->tally);
    return true;
}

static bool run_fill(const struct options *options, struct error *error)
{
    if (options->json && options->trace)
        return error_input(error, "--json and --trace print different things; choose one");
    struct run run = {
        .options = options,
        .first_seed = options->given[OPTION_SEED] ? options->seed : SEED_DEFAULT,
        .games = options->given[OPTION_GAMES] ? options->games : GAMES_DEFAULT,
    };
    if (!solo_setup_open(&run.setup, options_setup_request(options), error))
        return false;
    bool ok = run_games(&run, error);
    setup_close(&run.setup);
    return ok;
}

const struct command command_fill = {
    .name = "fill",
    .summary = "let the autopilot fill the board of the classic game, headless",
    .description =
        "Plays classic games with the autopilot, and reports how many it won and in how many "
        "steps. By default it plays 10 games on an open 20x20 board. The only --rules "
        "that it takes are classic, its default.\n"
        "The first game uses --seed (default 1), the next one that seed plus one, and so on. The "
        "results are the same on every machine and for any --jobs.\n",
    .examples = "hopsnake fill\n"
                "hopsnake fill --size 10x10 --games 200 --json\n"
                "hopsnake fill --size 6x6 --games 1 --trace\n",
    .options = OPTION_IDS(OPTION_RULES, OPTION_MAP, OPTION_SIZE, OPTION_SEED, OPTION_GAMES,
                          OPTION_EFFORT, OPTION_JOBS, OPTION_JSON, OPTION_TRACE),
    .run = run_fill,
};
