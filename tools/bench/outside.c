/* Four trivial outside bots on the standard 11x11 board, played by the real `hopsnake tournament`
 * on one job, and by the official command-line engine if its path is given. The time is the wall
 * clock's, since the work is spread over processes. */
#include <stdio.h>
#include <unistd.h>
#include <uv.h>

#include "common/base/alloc.h"
#include "common/base/buffer.h"
#include "tools/bench/groups.h"
#include "tools/bench/trivial_bot.h"

enum {
    SAMPLES = 5,
    PROGRAM_GAMES = 240,
    HTTP_GAMES = 96,
    OFFICIAL_GAMES = 24,
    BOTS = 4,
};

/* The argument on which this program becomes one of the bots. */
static const char be_a_bot[] = "be-a-bot";

/* Runs a command, and reads the number that follows `label` in its output. Paths reach the shell
 * through the environment, and so need no quoting. */
static bool run_timed(const char *command, const char *label, double *number, double *seconds,
                      struct error *error)
{
    uint64_t started_ns = uv_hrtime();
    FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c): the command line is our own
    if (!pipe)
        return error_failure(error, "cannot run %s", command);
    struct buffer output = {0};
    while (!feof(pipe) && !ferror(pipe))
        output.size += fread(buffer_reserve(&output, BUFSIZ), 1, BUFSIZ, pipe);
    bool ran = pclose(pipe) == 0;
    *seconds += (double)(uv_hrtime() - started_ns) / 1e9;
    const char *found = strstr(buffer_text(&output), label);
    if (ran && found)
        *number += strtod(found + strlen(label), NULL);
    else
        error_set(error, false, "%s failed: %s", command, buffer_text(&output));
    buffer_free(&output);
    return ran && found;
}

static bool time_tournament(const char *spec, int games, double *turns_a_second,
                            struct error *error)
{
    struct buffer command = {0};
    buffer_printf(
        &command,
        "folder=$(mktemp -d) && trap 'rm -r \"$folder\"' EXIT && \"${BENCH%%/*}/hopsnake\" "
        "tournament --rules standard --slots %d --jobs 1 --games %d --json "
        "--out \"$folder/results\" 2>&1",
        BOTS, games);
    for (int i = 0; i < BOTS; i++)
        buffer_printf(&command, " --bot 'bot%d=%s'", i, spec);
    double turns = 0;
    double seconds = 0;
    bool ran = run_timed(buffer_text(&command), "\"turns\":", &turns, &seconds, error);
    buffer_free(&command);
    *turns_a_second = turns / seconds;
    return ran;
}

/* It takes a process a game, so the time that it needs just to print its help is taken off. */
static bool time_official(const char *url, double *turns_a_second, struct error *error)
{
    double turns = 0;
    double seconds = 0;
    double launch_seconds = 0;
    bool ran = true;
    for (int game = 0; ran && game < OFFICIAL_GAMES; game++) {
        struct buffer command = {0};
        buffer_printf(&command, "\"$OFFICIAL\" play --seed %d 2>&1", 1 + 1000 * game);
        for (int i = 0; i < BOTS; i++)
            buffer_printf(&command, " --name bot%d --url %s", i, url);
        ran = run_timed(buffer_text(&command), "completed after ", &turns, &seconds, error) &&
              run_timed("\"$OFFICIAL\" --help 2>&1", "", &(double){0}, &launch_seconds, error);
        buffer_free(&command);
    }
    *turns_a_second = turns / (seconds - launch_seconds);
    return ran;
}

static void report_ratio(const struct bench *bench, const char *name, const double *ours,
                         const double *official)
{
    double ratios[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        ratios[i] = ours[i] / official[i];
    bench_report(bench, name, bench_median(ratios, SAMPLES), "x");
}

static bool measure(const struct bench *bench, const char *url, struct error *error)
{
    bool compares = bench->argument_count > 0;
    double program[SAMPLES];
    double http[SAMPLES];
    double official[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        if (!time_tournament("cmd:\"$BENCH\" outside be-a-bot", PROGRAM_GAMES, &program[i],
                             error) ||
            !time_tournament(url, HTTP_GAMES, &http[i], error) ||
            (compares && !time_official(url, &official[i], error)))
            return false;
    }
    if (compares) {
        report_ratio(bench, "outside.program_ratio", program, official);
        report_ratio(bench, "outside.http_ratio", http, official);
        bench_report(bench, "outside.official", bench_median(official, SAMPLES), "turns/s");
    }
    bench_report(bench, "outside.program", bench_median(program, SAMPLES), "turns/s");
    bench_report(bench, "outside.http", bench_median(http, SAMPLES), "turns/s");
    return true;
}

static bool run(const struct bench *bench, struct error *error)
{
    if (bench->argument_count > 0 && strcmp(bench->arguments[0], be_a_bot) == 0)
        return trivial_bot_answer_input();
    setenv("BENCH", bench->self, true);
    if (bench->argument_count > 0)
        setenv("OFFICIAL", bench->arguments[0], true);

    char url[TRIVIAL_URL_SIZE];
    struct trivial_server *server = trivial_server_start(url, error);
    if (!server)
        return false;
    bool measured = measure(bench, url, error);
    trivial_server_stop(server);
    return measured;
}

const struct bench_group bench_outside = {
    .name = "outside",
    .arguments = "[OFFICIAL_CLI]",
    .summary = "turns a second with program and HTTP bots, beside Battlesnake's own engine",
    .run = run,
};
