/* Times `hopsnake tournament` and `hopsnake results` as whole processes, with everything stored. */
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "tools/bench/groups.h"
#include "tools/tournament/stats/standings.h"

struct lab {
    const struct bench *bench;
    char *results;
};

struct cost {
    struct process_cost process;
    double turns, games;
};

static bool measure_tournament(const struct lab *lab, const char *const *arguments,
                               struct cost *cost, struct error *error)
{
    unlink(lab->results);
    if (!bench_run_program(lab->bench, arguments, NULL, &cost->process, error))
        return false;
    struct standings *standings = standings_read(&lab->results, 1, NULL, error);
    if (!standings)
        return false;
    cost->turns = (double)standings->turns;
    cost->games = standings->games;
    standings_free(standings);
    return true;
}

static void report(const struct lab *lab, const char *subject, const char *figure, double value,
                   const char *unit)
{
    char *name = xformat("tournament.%s.%s", subject, figure);
    bench_report(lab->bench, name, value, unit);
    free(name);
}

static bool run_random(const struct lab *lab, const char *games, struct error *error)
{
    struct cost run;
    struct process_cost results, page;
    struct stat file = {0};
    if (!measure_tournament(lab,
                            ARGUMENTS("tournament", "--rules=standard", "--slots=4", "--bot=random",
                                      "--bot=random", "--bot=random", "--bot=random", "--games",
                                      games, "--out", lab->results),
                            &run, error) ||
        !bench_run_program(lab->bench, ARGUMENTS("results", lab->results), NULL, &results, error) ||
        !bench_run_program(lab->bench, ARGUMENTS("results", lab->results, "--html=page.html"), NULL,
                           &page, error))
        return false;
    stat(lab->results, &file);
    report(lab, games, "turns_per_second", run.turns / run.process.cpu_seconds, "turns/CPU-s");
    report(lab, games, "peak_memory", run.process.peak_megabytes, "MB");
    report(lab, games, "file_bytes_per_game", (double)file.st_size / run.games, "bytes");
    report(lab, games, "results_seconds", results.cpu_seconds, "CPU-s");
    report(lab, games, "html_seconds", page.cpu_seconds, "CPU-s");
    return true;
}

static bool run_arena(const struct lab *lab, const char *bot, const char *games,
                      struct error *error)
{
    struct cost run;
    if (!measure_tournament(lab,
                            ARGUMENTS("tournament", "--bot", bot, "--bot", bot, "--games", games,
                                      "--out", lab->results),
                            &run, error))
        return false;
    report(lab, bot, "arena_games_per_second", run.games / run.process.cpu_seconds, "games/CPU-s");
    return true;
}

static bool run_all(const struct lab *lab, struct error *error)
{
    static const char *const duels[][2] = {
        {"random", "120"}, {"easy", "120"}, {"normal", "120"}, {"hard", "120"}, {"master", "8"}};
    if (lab->bench->argument_count > 0)
        return run_random(lab, lab->bench->arguments[0], error);
    bool done = run_random(lab, "100000", error) && run_random(lab, "1000000", error);
    for (int i = 0; done && i < COUNT_OF(duels); i++)
        done = run_arena(lab, duels[i][0], duels[i][1], error);
    return done;
}

static bool run(const struct bench *bench, struct error *error)
{
    struct lab lab = {bench, xformat("%s/results.db", bench->folder)};
    bool done = run_all(&lab, error);
    free(lab.results);
    return done;
}

const struct bench_group bench_tournament = {
    .name = "tournament",
    .arguments = "[GAMES]",
    .summary =
        "a million stored games of four random bots (500 MB), their reports, and arena duels",
    .run = run,
};
