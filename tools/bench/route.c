/* Routing tables against the baseline, through routes_update as bots call it.
 *
 * The two take turns at the same work, and must end with the same table. Clearing a table is timed;
 * taking in the walls is not. */
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/maze/source.h"
#include "tools/bench/groups.h"
#include "tools/bench/route_baseline.h"
#include "tools/bench/route_work.h"

enum {
    SMALL_ROUNDS = 31, /* each on a new maze */
    SMALL_UPDATES = 512,
    MAP_ROUNDS = 15,
    MAP_CELLS_PER_ROUND = 2000000,
    GAMES = 3,
    GAME_TICKS = 2000,
    GENERATED_SIDE = 512,
};

static const struct small_board {
    const char *name, *generator;
    int width, height;
} small_boards[] = {
    {"scatter_20", "scatter", 20, 20},
    {"scatter_64", "scatter", 64, 64},
    {"arena", "braid", 38, 20},
};

/* Games are played on these if the folder has any of them, else on all its maps. */
static const char *const game_maps[] = {"Aftershock", "16room_000", "maze512-16-0",
                                        "random512-35-0", "maze512-1-0"};

struct race {
    double baseline_seconds, product_seconds;
    double cells_reached;
};

static void time_baseline(struct baseline *baseline, const struct route_work *work,
                          struct race *race)
{
    int64_t cells = 0;
    double start = bench_cpu_seconds();
    for (int i = 0; i < work->updates; i++)
        cells +=
            baseline_build(baseline, route_work_targets(work, i), route_work_obstacles(work, i));
    race->baseline_seconds += bench_cpu_seconds() - start;
    race->cells_reached += (double)cells;
}

static void time_product(struct routes *routes, const struct route_work *work, struct race *race)
{
    double start = bench_cpu_seconds();
    for (int i = 0; i < work->updates; i++)
        routes_update(routes, route_work_targets(work, i), route_work_obstacles(work, i));
    race->product_seconds += bench_cpu_seconds() - start;
}

/* Adds to `race`, and frees the work. An untimed table from each first warms its memory. */
static void run_race(const struct maze *maze, int instruction_set, struct route_work work,
                     struct race *race)
{
    struct cell_list warm_up = {maze->ground, 1};
    struct baseline baseline = baseline_open(&maze->grid);
    baseline_build(&baseline, warm_up, (struct cell_list){0});
    time_baseline(&baseline, &work, race);

    struct routes *routes = routes_create_with(instruction_set);
    routes_set_walls(routes, &maze->grid, false);
    routes_update(routes, warm_up, (struct cell_list){0});
    time_product(routes, &work, race);

    /* NO_ROUTE is BASELINE_NO_ROUTE in 16 bits. */
    for (cell_t cell = 0; cell < maze->grid.size; cell++)
        assert((uint16_t)routes_hops(routes, cell) == baseline.hops[cell]);
    routes_destroy(routes);
    baseline_close(&baseline);
    free(work.cells);
}

static double race_ratio(struct race race)
{
    return race.baseline_seconds / race.product_seconds;
}

static void report(const struct bench *bench, char *name, double value, const char *unit)
{
    bench_report(bench, name, value, unit);
    free(name);
}

static struct maze_source *open_map(const char *name, int width, int height, struct error *error)
{
    struct maze_source *source = maze_source_open(name, width, height, error);
    if (source && maze_source_prepare(source, 0, error))
        return source;
    maze_source_close(source);
    return NULL;
}

static double measure_small_board(const struct small_board *board, int target_count,
                                  int instruction_set)
{
    struct error error;
    struct maze_source *source = open_map(board->generator, board->width, board->height, &error);
    assert(source);
    struct maze scratch = {0};
    double ratios[SMALL_ROUNDS];
    for (int round = 0; round < SMALL_ROUNDS; round++) {
        const struct maze *maze = maze_source_draw(source, round, &scratch);
        struct rng rng = rng_seeded(round, 0);
        struct race race = {0};
        run_race(maze, instruction_set, route_work_goals(maze, SMALL_UPDATES, target_count, &rng),
                 &race);
        ratios[round] = race_ratio(race);
    }
    maze_free(&scratch);
    maze_source_close(source);
    return bench_median(ratios, SMALL_ROUNDS);
}

static void measure_small(const struct bench *bench, int instruction_set)
{
    static const int target_counts[] = {1, 8};
    const char *set = routes_instruction_set_at(instruction_set);
    double log_sum = 0;
    for (int i = 0; i < COUNT_OF(small_boards); i++) {
        for (int j = 0; j < COUNT_OF(target_counts); j++) {
            double ratio = measure_small_board(&small_boards[i], target_counts[j], instruction_set);
            report(bench,
                   xformat("route.small.%s.%s.targets_%d", set, small_boards[i].name,
                           target_counts[j]),
                   ratio, "x");
            log_sum += log(ratio);
        }
    }
    double mean = exp(log_sum / (COUNT_OF(small_boards) * COUNT_OF(target_counts)));
    report(bench, xformat("route.small_ratio.%s", set), mean, "x");
    if (instruction_set == 0)
        bench_report(bench, "route.small_ratio", mean, "x");
}

/* Adds the baseline's own times to `total`. */
static double measure_full_tables(const struct maze *maze, struct race *total)
{
    int updates = min_int(MAP_CELLS_PER_ROUND / maze->ground_count + 1, SMALL_UPDATES);
    double ratios[MAP_ROUNDS];
    for (int round = 0; round < MAP_ROUNDS; round++) {
        struct rng rng = rng_seeded(round, 0);
        struct race race = {0};
        run_race(maze, 0, route_work_goals(maze, updates, 1, &rng), &race);
        ratios[round] = race_ratio(race);
        total->baseline_seconds += race.baseline_seconds;
        total->cells_reached += race.cells_reached;
    }
    return bench_median(ratios, MAP_ROUNDS);
}

static double measure_games(const struct maze *maze)
{
    struct race race = {0};
    for (int game = 0; game < GAMES; game++) {
        struct rng rng = rng_seeded(game, 0);
        run_race(maze, 0, route_work_game(maze, GAME_TICKS, &rng), &race);
    }
    return race_ratio(race);
}

static bool is_game_map(const char *path)
{
    for (int i = 0; i < COUNT_OF(game_maps); i++) {
        if (strstr(path, game_maps[i]))
            return true;
    }
    return false;
}

static bool measure_maps(const struct bench *bench, const char *const *maps, int count,
                         struct error *error)
{
    bool plays_all = true;
    for (int i = 0; i < count; i++)
        plays_all &= !is_game_map(maps[i]);
    struct race total = {0};
    double worst = INFINITY;
    double tick_log_sum = 0;
    int played = 0;
    for (int i = 0; i < count; i++) {
        struct maze_source *source = open_map(maps[i], GENERATED_SIDE, GENERATED_SIDE, error);
        if (!source)
            return false;
        struct maze scratch = {0};
        const struct maze *maze = maze_source_draw(source, 1, &scratch);
        double ratio = measure_full_tables(maze, &total);
        report(bench, xformat("route.maps.%s", maze->name), ratio, "x");
        worst = fmin(worst, ratio);
        if (plays_all || is_game_map(maps[i])) {
            ratio = measure_games(maze);
            report(bench, xformat("route.tick.%s", maze->name), ratio, "x");
            tick_log_sum += log(ratio);
            played++;
        }
        maze_free(&scratch);
        maze_source_close(source);
    }
    bench_report(bench, "route.baseline", total.baseline_seconds * 1e9 / total.cells_reached,
                 "ns/cell");
    bench_report(bench, "route.maps_ratio", worst, "x");
    bench_report(bench, "route.tick_ratio", exp(tick_log_sum / played), "x");
    return true;
}

static bool find_maps(const char *folder, glob_t *found)
{
    char *pattern = xformat("%s/*.map", folder);
    glob(pattern, 0, NULL, found);
    free(pattern);
    pattern = xformat("%s/*.txt", folder);
    glob(pattern, GLOB_APPEND, NULL, found);
    free(pattern);
    return found->gl_pathc > 0;
}

static bool run(const struct bench *bench, struct error *error)
{
    static const char *const generated[] = {"braid", "rooms", "scatter"};
    const char *data = getenv("HOPSNAKE_DATA");
    char *folder = bench->argument_count > 0 ? xstrdup(bench->arguments[0])
                                             : xformat("%s/maps", data ? data : "../shared/data");
    glob_t found = {0};
    bool has_maps = find_maps(folder, &found);
    bool done = has_maps || bench->argument_count == 0 ||
                error_input(error, "%s holds no .map or .txt files", folder);
    if (done && !has_maps)
        fprintf(stderr, "No maps in %s, so generated ones stand in.\n", folder);
    for (int set = 0; done && routes_instruction_set_at(set); set++)
        measure_small(bench, set);
    if (done && has_maps)
        done = measure_maps(bench, (const char *const *)found.gl_pathv, (int)found.gl_pathc, error);
    else if (done)
        done = measure_maps(bench, generated, COUNT_OF(generated), error);
    globfree(&found);
    free(folder);
    return done;
}

const struct bench_group bench_route = {
    .name = "route",
    .arguments = "[FOLDER]",
    .summary = "routing tables against a tight search, on generated mazes and a folder of maps",
    .run = run,
};
