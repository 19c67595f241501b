/* `master`: what a move costs by default, how closely it keeps a deadline, and its memory. */
#include <math.h>
#include <stdio.h>

#include "common/bots/types.h"
#include "server/match.h"
#include "server/seats/builtin.h"
#include "tools/bench/groups.h"

enum {
    MOVES = 900, /* timed in each game, so that an arena gets to its end */
    BUDGET_US = 1000,
};

static const struct game {
    const char *name;
    struct setup_request request;
} games[] = {
    {"standard_duel", {.rules = "standard", .slots = 2}},
    {"standard", {.rules = "standard"}},
    {"royale_19x19", {.rules = "royale", .width = 19, .height = 19}},
    {"arena", {0}},
    {"arena_512x512", {.width = 512, .height = 512, .slots = SNAKES_MAX}},
};

struct timing {
    double default_total, longest_overrun; /* in seconds */
    int moves;
};

static bool has_passed(void *deadline)
{
    return bench_cpu_seconds() >= *(const double *)deadline;
}

/* The first bot has its default budget, and the second a deadline. Neither move is played. */
static void time_move(struct match *match, struct bot bots[2], struct timing *timing)
{
    struct bot_view view = {&match->world, __builtin_ctzll(match->world.alive),
                            &match->food_routes};
    food_routes_get(&match->food_routes, &match->world); /* all bots share that cost */
    double started = bench_cpu_seconds();
    bot_move(&bots[0], &view);
    timing->default_total += bench_cpu_seconds() - started;

    double deadline = bench_cpu_seconds() + BUDGET_US / 1e6;
    view.out_of_time = has_passed;
    view.context = &deadline;
    bot_move(&bots[1], &view);
    timing->longest_overrun = fmax(timing->longest_overrun, bench_cpu_seconds() - deadline);
    timing->moves++;
}

/* On the positions of games among `hard` bots. */
static struct timing time_moves(const struct setup *setup)
{
    struct timing timing = {0};
    struct match match = {0};
    struct turn turn;
    struct bot bots[] = {{.config.type = &bot_master}, {.config.type = &bot_master}};
    for (int slot = 0; slot < setup->slots; slot++)
        match_seat(&match, slot, builtin_seat_open(&(struct bot_config){&bot_hard}));
    for (uint64_t seed = 1; timing.moves < MOVES; seed++) {
        match_start(&match, setup, 0, seed);
        for (int i = 0; i < COUNT_OF(bots); i++)
            bot_start(&bots[i], rng_seeded(seed, 0));
        for (; !outcome_is_over(&match.world); match_step(&match, &turn, NULL))
            if (match.world.alive)
                time_move(&match, bots, &timing);
        match_end(&match);
    }
    for (int slot = 0; slot < setup->slots; slot++)
        seat_close(match.seats[slot]);
    for (int i = 0; i < COUNT_OF(bots); i++)
        bot_free(&bots[i]);
    match_free(&match);
    return timing;
}

static void report(const struct bench *bench, const char *game, const char *figure, double seconds)
{
    char name[64];
    snprintf(name, sizeof name, "master.%s.%s", game, figure);
    bench_report(bench, name, seconds * 1e3, "ms");
}

/* A second a move is enough to fill the tree of a melee, which is the most that it ever keeps. */
static bool measure_memory(const struct bench *bench, struct error *error)
{
    static const char *const bots[] = {"--bot=master:ms=1000", "--bot=hard"};
    static const char *const files[] = {"--out=master.db", "--out=hard.db"};
    struct process_cost costs[COUNT_OF(bots)];
    for (int i = 0; i < COUNT_OF(bots); i++)
        if (!bench_run_program(bench,
                               ARGUMENTS("tournament", "--rules=standard", "--slots=3", bots[i],
                                         "--bot=easy", "--bot=normal", "--games=1", "--turn-cap=1",
                                         "--jobs=1", files[i]),
                               NULL, &costs[i], error))
            return false;
    bench_report(bench, "master.peak_memory", costs[0].peak_megabytes - costs[1].peak_megabytes,
                 "MB");
    return true;
}

static bool run(const struct bench *bench, struct error *error)
{
    if (!measure_memory(bench, error))
        return false;
    for (const struct game *game = games; game < games + COUNT_OF(games); game++) {
        struct setup setup;
        if (!setup_open(&setup, &game->request, error))
            return false;
        struct timing timing = time_moves(&setup);
        setup_close(&setup);
        report(bench, game->name, "default_move", timing.default_total / timing.moves);
        report(bench, game->name, "longest_overrun", timing.longest_overrun);
    }
    return true;
}

const struct bench_group bench_master = {
    .name = "master",
    .summary = "master's time for a move, how closely it keeps a deadline, and its memory",
    .run = run,
};
