#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "client/explorer/explorer.h"
#include "client/explorer/printout.h"
#include "client/store/settings.h"
#include "tools/commands/commands.h"

static bool print(const struct options *options, const struct study_request *request,
                  struct error *error)
{
    struct study study = {0};
    if (!study_open(&study, request, error))
        return false;
    if (!options->sweep)
        study_solve(&study);
    if (options->sweep || !options->json)
        study_sweep(&study, INT_MAX, INT_MAX);
    struct buffer text = {0};
    if (options->json)
        printout_json(&study, options->table, &text);
    else
        printout_text(&study, &text);
    fwrite(text.bytes, 1, text.size, stdout);
    buffer_free(&text);
    study_close(&study);
    return true;
}

static bool explore(const struct options *options, const struct study_request *request,
                    struct error *error)
{
    struct preferences preferences;
    struct error unusable_line;
    settings_load(&preferences, &unusable_line);
    preferences.look.ascii |= options->ascii;
    struct terminal *terminal = terminal_open(preferences.look, error);
    if (!terminal)
        return false;
    bool done = explorer_run(terminal, request, error);
    terminal_close(terminal);
    return done;
}

static bool run(const struct options *options, struct error *error)
{
    if (options->table && !options->json)
        return error_input(error, "--table is a part of the JSON output; add --json");
    if (options->maps.count > 1)
        return error_input(error, "maze shows one map at a time; give --map once");
    struct study_request request = {
        .map = options->maps.items[0],
        .width = options->size.first,
        .height = options->size.second,
        .seeded = options->given[OPTION_SEED],
        .seed = options->given[OPTION_SEED] ? options->seed : 1,
        .from = {options->given[OPTION_FROM], options->from.first, options->from.second},
        .to = {options->given[OPTION_TO], options->to.first, options->to.second},
        .sweep = options->sweep,
    };
    bool interactive = !options->json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    return interactive ? explore(options, &request, error) : print(options, &request, error);
}

const struct command command_maze = {
    .name = "maze",
    .summary = "explore a maze's routing table",
    .description =
        "Shows every cell's hop count to the exit, and the shortest path from the entrance. On a "
        "terminal you can watch the table being built, edit the maze and save it as a map; press ? "
        "for the keys. Piped, or with --json, it prints the result, for seed 1 unless told.\n"
        "The default maze is a 20x20 scatter. The ends are a map's marks, or else its first and "
        "last free cells. Coordinates count from 0,0 at the top left.",
    .examples = "hopsnake maze\n"
                "hopsnake maze --map braid --size 26x20 --sweep\n"
                "hopsnake maze --map rooms --seed 7 --from 2,3 --json --table\n",
    .options = OPTION_IDS(OPTION_MAP, OPTION_SIZE, OPTION_SEED, OPTION_FROM, OPTION_TO,
                          OPTION_SWEEP, OPTION_JSON, OPTION_TABLE, OPTION_ASCII),
    .run = run,
};
