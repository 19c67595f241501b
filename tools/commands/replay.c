#include <limits.h>
#include <stdio.h>

#include "client/replay/viewer.h"
#include "common/base/alloc.h"
#include "common/os/file.h"
#include "tools/cli/playing.h"
#include "tools/commands/commands.h"
#if HOPSNAKE_FULL
#include "tools/tournament/archive.h"
#endif

struct tally {
    long games, rounds, turns;
    bool unfinished; /* the latest game */
};

static bool show(struct replay replay, const struct options *options, struct error *error)
{
    struct preferences preferences;
    struct terminal *terminal = playing_open_terminal(&preferences, options, error);
    if (!terminal)
        return false;
    bool shown = viewer_run(terminal, &preferences, replay, error);
    terminal_close(terminal);
    return shown;
}

/* Shows one replay, or checks it and adds it to the tally. */
static bool take_replay(const struct buffer *bytes, const struct options *options,
                        struct tally *tally, struct error *error)
{
    struct replay replay;
    if (!replay_open(&replay, bytes->bytes, bytes->size, error))
        return false;
    if (!options->verify)
        return show(replay, options, error);
    struct replay_totals totals = {0};
    if (!replay_verify(replay, &totals, error))
        return false;
    tally->games++;
    tally->rounds += totals.rounds;
    tally->turns += totals.turns;
    tally->unfinished = totals.unfinished;
    return true;
}

#if HOPSNAKE_FULL
static bool take_game(struct archive *archive, int game, const struct options *options,
                      struct tally *tally, struct error *error)
{
    struct buffer bytes = {0};
    if (!archive_replay(archive, game, &bytes, error)) {
        buffer_free(&bytes);
        return false;
    }
    bool taken =
        take_replay(&bytes, options, tally, error) &&
        (!tally->unfinished || error_failure(error, "the record stops before the game ends"));
    if (!taken && options->verify)
        error_prefix(error, "%s, game %d", options->arguments[0], game);
    buffer_free(&bytes);
    return taken;
}

/* Checks every game, or shows the first. */
static bool take_games(struct archive *archive, const struct options *options, struct tally *tally,
                       struct error *error)
{
    int game = 0;
    if (!archive_next_game(archive, &game, error))
        return false;
    if (!game)
        return error_input(error, "%s holds no finished game yet", options->arguments[0]);
    do {
        if (!take_game(archive, game, options, tally, error) ||
            !archive_next_game(archive, &game, error))
            return false;
    } while (game && options->verify);
    return true;
}

static bool take_archive(int game, const struct options *options, struct tally *tally,
                         struct error *error)
{
    struct archive *archive = archive_open(options->arguments[0], error);
    if (!archive)
        return false;
    bool taken = game ? take_game(archive, game, options, tally, error)
                      : take_games(archive, options, tally, error);
    archive_close(archive);
    return taken;
}
#endif

static bool take_file(int game, const struct options *options, struct tally *tally,
                      struct error *error)
{
    const char *path = options->arguments[0];
#if HOPSNAKE_FULL
    if (archive_recognises(path))
        return take_archive(game, options, tally, error);
#endif
    struct buffer bytes = {0};
    bool taken = file_read(path, REPLAY_BYTES_MAX, &bytes, error);
    if (taken && !replay_has_header(bytes.bytes, bytes.size))
        taken = error_input(error, "%s is neither a recorded match nor a result file", path);
    if (taken && game > 1)
        taken = error_input(error, "%s holds one match, so leave out the game number", path);
    taken = taken && take_replay(&bytes, options, tally, error);
    buffer_free(&bytes);
    return taken;
}

static bool read_game_number(const char *text, int *game, struct error *error)
{
    char *end;
    long number = strtol(text, &end, 10);
    if (*end || number < 1 || number > INT_MAX)
        return error_input(error, "GAME is a number from 1, as the standings give it, not '%s'",
                           text);
    *game = (int)number;
    return true;
}

static bool run(const struct options *options, struct error *error)
{
    int game = 0;
    struct tally tally = {0};
    if (options->argument_count > 1 && !read_game_number(options->arguments[1], &game, error))
        return false;
    if (!take_file(game, options, &tally, error))
        return false;
    if (options->verify)
        printf("%s: every turn follows the rules%s (games %ld, rounds %ld, turns %ld)\n",
               tally.unfinished ? "unfinished" : "ok",
               tally.unfinished ? ", but the last round stops early" : "", tally.games,
               tally.rounds, tally.turns);
    return true;
}

const struct command command_replay = {
    .name = "replay",
    .arguments = "FILE [GAME]",
    .arguments_min = 1,
    .arguments_max = 2,
    .summary = "show a stored game, or check it against the rules",
    .description =
        "FILE is a match that a server recorded, or a tournament's result file. GAME picks one of "
        "a tournament's games; without it the first is shown, and --verify checks them all. "
        "Servers record to ~/.local/state/hopsnake/replays, which the menu lists too.\n"
        "Space pauses, Left and Right step, Up and Down change the speed, [ and ] or a digit "
        "seek, n and b jump to a death, and ? lists every key.",
    .examples = "hopsnake replay results.db 12\n"
                "hopsnake replay results.db --verify\n",
    .options = OPTION_IDS(OPTION_VERIFY, OPTION_ASCII),
    .run = run,
};
