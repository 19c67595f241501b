#include <stdio.h>

#include "tools/battlesnake/checkup.h"
#include "tools/commands/commands.h"

/* What is wrong, and how to mend it. A fault's detail follows the first. */
struct advice {
    const char *problem, *remedy;
};

static const struct advice silences[] = {
    [SILENCE_UNFLUSHED] = {"Its output is not flushed: the answer came only once its input closed",
                           "Flush after each answer, as print(..., flush=True) and fflush(stdout) "
                           "do, and read one line at a time."},
    [SILENCE_NO_NEWLINE] = {"Its answer does not end with a newline",
                            "Print one after the JSON, then flush."},
    [SILENCE_UNEXPLAINED] = {"It never answered, and timed out",
                             "For each line whose type is \"move\", print a line such as "
                             "{\"move\": \"up\"}, and flush."},
};

static const struct advice faults[FAULT_COUNT] = {
    [FAULT_NOT_JSON] = {"It sent something that is not a JSON object",
                        "An answer looks like {\"move\": \"up\"}, on one line. Print anything else "
                        "to standard error."},
    [FAULT_NO_MOVE] = {"Its answer has no valid move",
                       "\"move\" must be \"up\", \"down\", \"left\" or \"right\"."},
    [FAULT_UNASKED] = {"It answers when it was not asked",
                       "Answer each \"move\" once, and never \"start\" or \"end\"."},
    [FAULT_TOO_LONG] = {"It sent far too much for one move, or an endless line",
                        "Send one short line. Print anything else to standard error."},
    [FAULT_NOT_READING] = {"It answers without reading its input",
                           "Read each whole line before you answer it."},
    [FAULT_EXITED] = {"It crashed or quit in mid-game",
                      "It must read until its input ends. For all its standard error, play it in a "
                      "tournament and use results --stderr."},
    [FAULT_REQUEST] =
        {"POST /move failed",
         "It must answer with status 200 and {\"move\": \"up\"}; see its server's log."},
};

static void print_problem(struct advice advice, const char *detail)
{
    printf("Problem: %s%s%s\n    %s\n", advice.problem, *detail ? ": " : ".", detail,
           advice.remedy);
}

static int print_problems(const struct checkup *checkup, int move_ms)
{
    int problems = 0;
    for (int fault = 0; fault < FAULT_COUNT; fault++) {
        if (checkup->faults[fault].seen)
            print_problem(faults[fault], checkup->faults[fault].detail);
        problems += checkup->faults[fault].seen;
    }
    if (checkup->silence != SILENCE_NONE) {
        print_problem(silences[checkup->silence], "");
        return problems + 1;
    }
    if (checkup->timeouts > 0)
        printf("Problem: It is too slow, or hangs: %d of %d moves timed out after %d ms.\n"
               "    Answer within game.timeout, or allow more with --move-ms.\n",
               checkup->timeouts, checkup->moves, move_ms);
    return problems + (checkup->timeouts > 0);
}

static void print_speed(const struct checkup *checkup, int tick_ms)
{
    int count = checkup->time_count;
    int median_us = checkup->times_us[count / 2];
    int slowest_us = checkup->times_us[count - 1];
    int late = checkup->timeouts;
    for (int i = 0; i < count; i++)
        late += checkup->times_us[i] >= tick_ms * 1000;
    printf("Speed: %.2f ms a move (median of %d), %.2f ms at the slowest", median_us / 1000.0,
           count, slowest_us / 1000.0);
    printf(checkup->startup_ms > 0 ? "; %d ms to start.\n" : ".\n", checkup->startup_ms);
    if (late == 0)
        printf("    That is fast enough for a live game, where a tick is %d ms.\n", tick_ms);
    else
        printf("    That is too slow for a live game: %d of %d moves would miss the %d ms tick.\n"
               "    Make it faster, or play with a longer --tick-ms.\n",
               late, count + checkup->timeouts, tick_ms);
}

static bool report(const struct checkup *checkup, const char *name, int move_ms, int tick_ms,
                   struct error *error)
{
    int problems = print_problems(checkup, move_ms);
    if (problems == 0)
        printf("OK: %s answered all %d moves of %d games correctly.\n", name, checkup->moves,
               CHECKUP_GAMES);
    if (checkup->time_count > 0)
        print_speed(checkup, tick_ms);
    if (checkup->blunders > 0)
        printf("Play: it hit a wall or a snake %d time%s when another way was open.\n"
               "    (0,0) is the bottom left, and \"up\" adds 1 to y.\n",
               checkup->blunders, checkup->blunders == 1 ? "" : "s");
    fflush(stdout);
    return problems == 0 ||
           error_failure(error, "%s has %d problem%s", name, problems, problems == 1 ? "" : "s");
}

/* Unless the user names the rules, the second game is the one that most bots were written for. */
static bool open_setups(struct setup setups[CHECKUP_GAMES], const struct options *options,
                        const struct bot_spec *spec, struct error *error)
{
    struct setup_request request = options_setup_request(options);
    for (int game = 0; game < CHECKUP_GAMES; game++) {
        if (!setup_open(&setups[game], &request, error) ||
            !bot_spec_fits(spec, &setups[game], error))
            return false;
        if (!request.rules)
            request.rules = "standard";
    }
    return true;
}

static bool check(const struct options *options, const struct bot_spec *spec,
                  const struct setup setups[CHECKUP_GAMES], struct error *error)
{
    int move_ms = options->given[OPTION_MOVE_MS] ? options->move_ms : MOVE_MS_DEFAULT;
    if (!bot_spec_probe(spec, NULL, error)) {
        printf("Problem: It cannot start: %s\n", error->text);
        fflush(stdout);
        return error_failure(error, "%s cannot start", spec->name);
    }
    struct checkup checkup;
    return checkup_run(&checkup, spec, setups, options->seed, move_ms, error) &&
           report(&checkup, spec->name, move_ms, setups[0].tick_ms, error);
}

static bool run(const struct options *options, struct error *error)
{
    struct bot_spec spec;
    struct setup setups[CHECKUP_GAMES] = {0};
    bool passed = bot_spec_parse(&spec, options->arguments[0], error) &&
                  open_setups(setups, options, &spec, error) &&
                  check(options, &spec, setups, error);
    for (int game = 0; game < CHECKUP_GAMES; game++)
        setup_close(&setups[game]);
    return passed;
}

const struct command command_bot_check = {
    .name = "bot check",
    .arguments = "SPEC",
    .arguments_min = 1,
    .arguments_max = 1,
    .summary = "say what a bot gets wrong, and whether it is fast enough",
    .description = "Plays the start of two games, by default one of arena and one of standard, and "
                   "explains each problem with its fix. Exits with status 1 if there are any.\n"
                   "A move may take 500 ms by default. Speed is also judged against the tick of a "
                   "live game.",
    .examples = "hopsnake bot check 'cmd:python3 bot.py'\n"
                "hopsnake bot check http://localhost:8000 --rules royale\n",
    .options = OPTION_IDS(OPTION_RULES, OPTION_MAP, OPTION_SIZE, OPTION_SEED, OPTION_SLOTS,
                          OPTION_MOVE_MS, OPTION_TICK_MS),
    .run = run,
};
