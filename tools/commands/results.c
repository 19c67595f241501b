#include "tools/commands/commands.h"
#include "tools/tournament/plan.h"
#include "tools/tournament/report/report.h"

static bool run(const struct options *options, struct error *error)
{
    return report_check_options(options, error) &&
           report_show(options, options->arguments, options->argument_count, error);
}

const struct command command_results = {
    .name = "results",
    .arguments = "FILE...",
    .arguments_min = 1,
    .arguments_max = 2 * PLAN_SHARDS_MAX,
    .summary = "show the standings of a tournament",
    .description =
        "It reads one result file, even while its tournament runs, or the files of several shards. "
        "Missing and repeated shards are named, and a repeated game counts once.\n"
        "--html writes one self-contained page with the standings, a plot, the crosstable and "
        "games to watch: each --game, or else a loss of each bot.",
    .examples = "hopsnake results class.db\n"
                "hopsnake results class.db --html class.html\n"
                "hopsnake results class.db --losses ann\n"
                "hopsnake results shard-*.db --csv\n",
    .options =
        OPTION_IDS(OPTION_JSON, OPTION_CSV, OPTION_HTML, OPTION_GAME, OPTION_LOSSES, OPTION_STDERR),
    .run = run,
};
