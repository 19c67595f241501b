/* Times `hopsnake tournament` and `hopsnake results` as whole processes, with everything stored. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/bench/groups.h"
#include "tools/tournament/stats/standings.h"

#define ARGUMENTS(...) ((const char *const[]){"hopsnake", __VA_ARGS__, NULL})

#ifdef __APPLE__
#define RSS_UNIT_BYTES 1
#else
#define RSS_UNIT_BYTES 1024
#endif

struct lab {
    const struct bench *bench;
    char *program; /* the hopsnake beside this program */
    char *results, *page;
};

struct cost {
    double cpu_seconds;
    double peak_megabytes;
    double turns, games;
};

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static bool measure(const struct lab *lab, const char *const *arguments, struct cost *cost,
                    struct error *error)
{
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(lab->program, (char *const *)arguments);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return error_failure(error, "`%s %s` failed; is it built?", lab->program, arguments[1]);
    cost->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    cost->peak_megabytes = (double)usage.ru_maxrss * RSS_UNIT_BYTES / 1e6;
    return true;
}

static bool measure_tournament(const struct lab *lab, const char *const *arguments,
                               struct cost *cost, struct error *error)
{
    unlink(lab->results);
    struct standings *standings =
        measure(lab, arguments, cost, error) ? standings_read(&lab->results, 1, NULL, error) : NULL;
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
    struct cost run, results, page;
    struct stat file = {0};
    if (!measure_tournament(lab,
                            ARGUMENTS("tournament", "--rules=standard", "--slots=4", "--bot=random",
                                      "--bot=random", "--bot=random", "--bot=random", "--games",
                                      games, "--out", lab->results),
                            &run, error) ||
        !measure(lab, ARGUMENTS("results", lab->results), &results, error) ||
        !measure(lab, ARGUMENTS("results", lab->results, "--html", lab->page), &page, error))
        return false;
    stat(lab->results, &file);
    report(lab, games, "turns_per_second", run.turns / run.cpu_seconds, "turns/CPU-s");
    report(lab, games, "peak_memory", run.peak_megabytes, "MB");
    report(lab, games, "file_bytes_per_game", (double)file.st_size / run.games, "bytes");
    report(lab, games, "results_seconds", results.cpu_seconds, "CPU-s");
    report(lab, games, "html_seconds", page.cpu_seconds, "CPU-s");
    return true;
}

static bool run_arena(const struct lab *lab, const char *bot, struct error *error)
{
    struct cost run;
    if (!measure_tournament(lab,
                            ARGUMENTS("tournament", "--bot", bot, "--bot", bot, "--games=400",
                                      "--out", lab->results),
                            &run, error))
        return false;
    report(lab, bot, "arena_games_per_second", run.games / run.cpu_seconds, "games/CPU-s");
    return true;
}

static bool run_all(const struct lab *lab, struct error *error)
{
    static const char *const arena_bots[] = {"random", "easy", "normal", "hard"};
    if (lab->bench->argument_count > 0)
        return run_random(lab, lab->bench->arguments[0], error);
    bool done = run_random(lab, "100000", error) && run_random(lab, "1000000", error);
    for (int i = 0; done && i < COUNT_OF(arena_bots); i++)
        done = run_arena(lab, arena_bots[i], error);
    return done;
}

static bool run(const struct bench *bench, struct error *error)
{
    char self[PATH_MAX];
    char temporary[PATH_MAX];
    if (uv_exepath(self, &(size_t){sizeof self}) || uv_os_tmpdir(temporary, &(size_t){PATH_MAX}))
        return error_failure(error, "cannot find this program's folder, or one for scratch files");
    *strrchr(self, '/') = '\0';
    char *folder = xformat("%s/hopsnake-bench-XXXXXX", temporary);
    bool done =
        mkdtemp(folder) || error_failure(error, "cannot make %s: %s", folder, strerror(errno));
    struct lab lab = {bench, xformat("%s/hopsnake", self), xformat("%s/results.db", folder),
                      xformat("%s/page.html", folder)};
    done = done && run_all(&lab, error);
    unlink(lab.results);
    unlink(lab.page);
    rmdir(folder);
    free(lab.program);
    free(lab.results);
    free(lab.page);
    free(folder);
    return done;
}

const struct bench_group bench_tournament = {
    .name = "tournament",
    .arguments = "[GAMES]",
    .summary =
        "a million stored games of four random bots (500 MB), their reports, and arena duels",
    .run = run,
};
