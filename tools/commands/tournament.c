#include "tools/tournament/tournament.h"

#include <stdlib.h>

#include "tools/commands/commands.h"
#include "tools/tournament/report/report.h"

static bool run(const struct options *options, struct error *error)
{
    char *path = NULL;
    bool done = report_check_options(options, error) && tournament_run(options, &path, error) &&
                report_show(options, &path, 1, error);
    free(path);
    return done;
}

const struct command command_tournament = {
    .name = "tournament",
    .summary = "play bots against each other, headless, and rate them",
    .description =
        "By default it plays 240 arena duels among random, easy, normal and hard, with seed 1, on "
        "every core. A game is one round, and a tie is a draw. Every pairing plays each seed from "
        "every seat, so --games is rounded up to whole rotations. --slots makes games of up to 8 "
        "snakes. A large field plays at least 5 seeds unless you set the size. Outside bots have "
        "500 ms a move.\n"
        "Each game and its replay go to one SQLite file: --out, or a new one in your state folder. "
        "The same command with the same --out resumes, and with more bots plays only their games.\n"
        "--sprt takes a bot for each slot, and stops once the first is shown to be better than the "
        "second, or "
        "not better by --sprt-elo (20); at the latest after 20000 games.",
    .examples =
        "hopsnake tournament\n"
        "hopsnake tournament --rules standard --slots 4 --games 1000 --json\n"
        "hopsnake tournament --sprt --bot 'new=cmd:python3 new.py' --bot 'old=cmd:python3 old.py'\n"
        "hopsnake tournament --roster submissions --games-per-pair 10 --out class.db\n",
    .options =
        OPTION_IDS(GAME_OPTIONS, OPTION_ROSTER, OPTION_GAUNTLET, OPTION_GAMES,
                   OPTION_GAMES_PER_PAIR, OPTION_SPRT, OPTION_SPRT_ELO, OPTION_MOVE_MS, OPTION_JOBS,
                   OPTION_OUT, OPTION_REDO, OPTION_SHARD, OPTION_JSON, OPTION_CSV),
    .run = run,
};
