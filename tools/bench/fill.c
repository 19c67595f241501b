/* The autopilot: its steps to a full board, and the time that its moves take. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/bots/autopilot/solo.h"
#include "tools/bench/groups.h"

enum {
    FIRST_SEED = 1,
    GAMES_MAX = 100000,
    SAMPLE_MEALS = 20
};

/* The default counts keep the group under a minute. */
static const struct board {
    const char *name;
    int side, effort, games;
} boards[] = {
    {"10x10", 10, AUTOPILOT_EFFORT_DEFAULT, 200},
    {"20x20", 20, AUTOPILOT_EFFORT_DEFAULT, 30},
    {"30x30", 30, AUTOPILOT_EFFORT_DEFAULT, 15},
    {"30x30_effort_1", 30, AUTOPILOT_EFFORT_MIN, 50},
};

static void report(const struct bench *bench, const char *board, const char *figure, double value,
                   const char *unit)
{
    char name[64];
    snprintf(name, sizeof name, "fill.%s.%s", board, figure);
    bench_report(bench, name, value, unit);
}

static bool open_square(struct setup *setup, int side, struct error *error)
{
    return solo_setup_open(setup, (struct setup_request){.width = side, .height = side}, error);
}

static bool measure_games(const struct bench *bench, const struct board *board, int games,
                          struct error *error)
{
    struct setup setup;
    if (!open_square(&setup, board->side, error))
        return false;
    struct solo *solo = solo_create(board->effort);
    struct solo_tally tally = {0};
    double started = bench_cpu_seconds();
    for (int game = 0; game < games; game++) {
        solo_begin(solo, &setup, FIRST_SEED + game);
        while (solo_step(solo) != NO_DIRECTION)
            continue;
        solo_tally_add(&tally, solo);
    }
    double seconds = bench_cpu_seconds() - started;
    solo_destroy(solo);
    setup_close(&setup);
    if (tally.wins < games)
        return error_failure(error, "the autopilot failed to fill a %s board", board->name);

    report(bench, board->name, "games", games, "games");
    report(bench, board->name, "mean_steps", solo_tally_mean_steps(&tally), "steps");
    report(bench, board->name, "standard_error", solo_tally_sd_steps(&tally) / sqrt(games),
           "steps");
    report(bench, board->name, "mean_move", seconds * 1e6 / (double)tally.won_steps, "us");
    return true;
}

static void set_effort(struct solo *solo, int effort)
{
    bot_free(&solo->bot);
    solo->bot.config.effort = effort;
    bot_start(&solo->bot, (struct rng){0});
}

/* Plays until the snake has this length, and returns the seconds of the slowest move. */
static double slowest_move(struct solo *solo, int length)
{
    double slowest = 0;
    for (bool moved = true; moved && solo->world.snakes[0].length < length;) {
        double started = bench_cpu_seconds();
        moved = solo_step(solo) != NO_DIRECTION;
        slowest = fmax(slowest, bench_cpu_seconds() - started);
    }
    return slowest;
}

/* Times some meals at each of the first tenths of a game; the least effort plays between them. */
static bool measure_pauses(const struct bench *bench, int side, int tenths, struct error *error)
{
    struct setup setup;
    if (!open_square(&setup, side, error))
        return false;
    struct solo *solo = solo_create(AUTOPILOT_EFFORT_DEFAULT);
    const struct world *world = &solo->world;
    solo_begin(solo, &setup, FIRST_SEED);
    double started = bench_cpu_seconds();
    solo_step(solo);
    double first = bench_cpu_seconds() - started, slowest = slowest_move(solo, SAMPLE_MEALS);
    for (int tenth = 1; tenth < tenths; tenth++) {
        int length = side * side / 10 * tenth;
        set_effort(solo, AUTOPILOT_EFFORT_MIN);
        while (world->snakes[0].length < length && solo_step(solo) != NO_DIRECTION)
            continue;
        set_effort(solo, AUTOPILOT_EFFORT_DEFAULT);
        slowest = fmax(slowest, slowest_move(solo, length + SAMPLE_MEALS));
    }
    solo_destroy(solo);
    setup_close(&setup);

    char name[32];
    snprintf(name, sizeof name, "%dx%d", side, side);
    report(bench, name, "first_move", first * 1e3, "ms");
    report(bench, name, "slowest_move", slowest * 1e3, "ms");
    return true;
}

static bool run(const struct bench *bench, struct error *error)
{
    long games = 0;
    if (bench->argument_count > 0) {
        char *end = NULL;
        games = strtol(bench->arguments[0], &end, 10);
        if (bench->argument_count > 1 || *end || games < 1 || games > GAMES_MAX)
            return error_input(error, "fill takes a number of games, from 1 to %d", GAMES_MAX);
    }
    for (int i = 0; i < COUNT_OF(boards); i++) {
        if (!measure_games(bench, &boards[i], games ? (int)games : boards[i].games, error))
            return false;
    }
    return measure_pauses(bench, 100, 10, error) && measure_pauses(bench, 400, 1, error) &&
           measure_pauses(bench, GRID_SIDE_MAX, 1, error);
}

const struct bench_group bench_fill = {
    .name = "fill",
    .arguments = "[GAMES]",
    .summary = "the autopilot's steps to a full board, and its time for a move",
    .run = run,
};
