#include "tools/cli/playing.h"
#include "tools/commands/commands.h"

/* A mistake in the options matters more than a missing terminal, so it takes the error's place. */
static bool blame_options_first(const struct options *options, struct error *error)
{
    struct setup_request request = options_setup_request(options);
    struct setup setup;
    if (setup_open(&setup, &request, error))
        setup_close(&setup);
    return false;
}

static bool run(const struct options *options, struct error *error)
{
    struct preferences preferences;
    struct terminal *terminal = playing_open_terminal(&preferences, options, error);
    if (!terminal)
        return blame_options_first(options, error);
    bool played = playing_local(terminal, &preferences, options, error);
    terminal_close(terminal);
    return played;
}

const struct command command_play = {
    .name = "play",
    .summary = "start a game on this machine at once",
    .description =
        "Plays the arena against five bots, or whatever the options ask for. No port is opened.\n"
        "Steer with WASD, the arrows or hjkl; ? lists the other keys. With --players 2, one player "
        "has WASD and the other the arrows.",
    .examples = "hopsnake play\n"
                "hopsnake play --rules classic\n"
                "hopsnake play --filler hard --map rooms --size 80x60\n"
                "hopsnake play --players 2 --teams 2\n",
    .options = OPTION_IDS(GAME_OPTIONS, LIVE_OPTIONS, OPTION_MOVE_MS, OPTION_NAME, OPTION_PLAYERS,
                          OPTION_WATCH, OPTION_ASCII),
    .run = run,
};
