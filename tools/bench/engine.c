/* The rule engine alone, driven as a tournament drives it but without seats or a stream. */
#include <stdio.h>

#include "common/base/alloc.h"
#include "common/game/moves.h"
#include "common/game/outcome.h"
#include "common/game/setup.h"
#include "common/game/spawn.h"
#include "tools/bench/groups.h"

enum {
    SAMPLES = 9,
    GAMES_PER_SAMPLE = 40000,
    LAP_TURNS = 1000000,
    LAP_SNAKES = 4
};

struct rig {
    struct world world;
    struct turn turn;
    uint8_t moves[SNAKES_MAX];
};

static long play_random_game(struct rig *rig, const struct setup *setup, uint64_t seed)
{
    struct world *world = &rig->world;
    struct spawner spawner = spawner_of(maze_source_draw(setup->maps[0], seed, NULL), seed);
    struct rng rng = rng_seeded(seed, 0);
    struct lineup lineup = {.slots = setup->slots, .seated = snake_set_first(setup->slots)};
    spawn_round(world, &setup->rules, lineup, &spawner);
    while (!outcome_is_over(world)) {
        FOR_EACH_SNAKE (id, world->alive)
            rig->moves[id] = (uint8_t)moves_random(world, id, &rng);
        turn_resolve(world, rig->moves, &rig->turn);
        turn_spawn(world, &spawner, &rig->turn);
    }
    return world->tick;
}

static bool ask_peer(const char *command, double *rate, struct error *error)
{
    char line[128] = "";
    FILE *output = popen(command, "r");
    bool ran = output && fgets(line, sizeof line, output);
    ran = output && pclose(output) == 0 && ran;
    *rate = strtod(line, NULL) * 1e6;
    return (ran && *rate > 0) ||
           error_input(error, "'%s' must print its millions of turns a CPU-second", command);
}

/* Whole standard games of four random snakes, with set-up, picking and food inside the timing. */
static bool measure_games(const struct bench *bench, struct rig *rig, const struct setup *setup,
                          struct error *error)
{
    const char *peer = bench->argument_count > 0 ? bench->arguments[0] : NULL;
    double rates[SAMPLES];
    double peer_rates[SAMPLES];
    long all_turns = 0;
    uint64_t seed = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        long turns = 0;
        double start = bench_cpu_seconds();
        for (int game = 0; game < GAMES_PER_SAMPLE; game++)
            turns += play_random_game(rig, setup, seed++);
        rates[sample] = (double)turns / (bench_cpu_seconds() - start);
        all_turns += turns;
        if (peer && !ask_peer(peer, &peer_rates[sample], error))
            return false;
    }
    double rate = bench_median(rates, SAMPLES);
    bench_report(bench, "engine.turns_per_second", rate, "turns/s");
    bench_report(bench, "engine.turns_per_game", (double)all_turns / (double)seed, "turns");
    if (peer)
        bench_report(bench, "engine.peer_ratio", rate / bench_median(peer_rates, SAMPLES), "x");
    return true;
}

/* Each snake snakes down its own band of a wrapped board for ever: along a row, down, and back. */
static enum direction lap_move(int band_width, int step)
{
    if (step % band_width == band_width - 1)
        return DOWN;
    return step / band_width % 2 ? LEFT : RIGHT;
}

static void place_lappers(struct world *world, int length)
{
    int band_width = world->grid.width / LAP_SNAKES;
    cell_t *body = xcalloc(length, sizeof *body);
    for (int id = 0; id < LAP_SNAKES; id++) {
        body[length - 1] = grid_cell(&world->grid, id * band_width, 0);
        for (int step = 0, i = length - 1; i > 0; step++, i--)
            body[i - 1] = world_step(world, body[i], lap_move(band_width, step));
        world_place_snake(world, id, body, length, false);
    }
    free(body);
}

static double lap_turn_ns(struct rig *rig, struct rules rules, int side, int length)
{
    struct grid grid = {0};
    grid_reset(&grid, side, side);
    rules.wrapped = 1;
    rules.hunger = 0;
    rules.turn_cap = TURN_CAP_MAX;
    world_reset(&rig->world, &rules, &grid, LAP_SNAKES);
    grid_free(&grid);
    place_lappers(&rig->world, length);

    double start = bench_cpu_seconds();
    for (int step = length - 1; rig->world.tick < LAP_TURNS; step++) {
        enum direction move = lap_move(side / LAP_SNAKES, step);
        for (int id = 0; id < LAP_SNAKES; id++)
            rig->moves[id] = (uint8_t)move;
        turn_resolve(&rig->world, rig->moves, &rig->turn);
    }
    assert(rig->world.alive == snake_set_first(LAP_SNAKES));
    return (bench_cpu_seconds() - start) * 1e9 / LAP_TURNS;
}

static void measure_scaling(const struct bench *bench, struct rig *rig, const struct rules *rules)
{
    static const struct {
        const char *name;
        int side, length;
    } cases[] = {
        {"engine.turn_ns.12x12.length_3", 12, 3},
        {"engine.turn_ns.1024x1024.length_3", 1024, 3},
        {"engine.turn_ns.1024x1024.length_10000", 1024, 10000},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double times[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++)
            times[sample] = lap_turn_ns(rig, *rules, cases[i].side, cases[i].length);
        bench_report(bench, cases[i].name, bench_median(times, SAMPLES), "ns");
    }
}

static bool run(const struct bench *bench, struct error *error)
{
    struct setup setup;
    if (!setup_open(&setup, &(struct setup_request){.rules = "standard"}, error))
        return false;
    struct rig *rig = xcalloc(1, sizeof *rig);
    bool measured = measure_games(bench, rig, &setup, error);
    if (measured)
        measure_scaling(bench, rig, &setup.rules);
    world_free(&rig->world);
    free(rig);
    setup_close(&setup);
    return measured;
}

const struct bench_group bench_engine = {
    .name = "engine",
    .arguments = "[PEER-COMMAND]",
    .summary = "turns of the rules, in turn with a peer that prints its millions a CPU-second",
    .run = run,
};
