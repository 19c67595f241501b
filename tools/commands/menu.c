#include "client/menu/menu.h"
#include "client/explorer/explorer.h"
#include "client/replay/viewer.h"
#include "client/store/settings.h"
#include "common/os/file.h"
#include "server/seats/spec.h"
#include "tools/cli/hosting.h"
#include "tools/cli/playing.h"
#include "tools/commands/commands.h"

struct launcher {
    struct terminal *terminal;
    struct preferences preferences;
    const struct options *options;
    struct hosting *demo; /* the game behind the menu */
    struct options demo_options;
};

/* A map that will not do is reported when the user starts a game on it. */
static struct link *start_demo(void *context, struct backdrop_request request)
{
    struct launcher *launcher = context;
    launcher->demo_options = (struct options){
        .maps = {{request.map}, 1},
        .size = {request.width, request.height},
        .slots = request.slots,
    };
    struct error error;
    launcher->demo =
        hosting_start(terminal_loop(launcher->terminal),
                      &(struct hosting_request){HOSTING_DEMO, &launcher->demo_options}, &error);
    return launcher->demo ? hosting_connect(launcher->demo) : NULL;
}

static void stop_demo(void *context)
{
    hosting_stop(((struct launcher *)context)->demo);
}

static bool first_choice(struct game_choice *game, const struct options *options,
                         struct error *error)
{
    const char *map = options->maps.count ? options->maps.items[0] : NULL;
    *game = (struct game_choice){
        .rule_set = options->rules ? rule_set_named(options->rules, error) : rule_set_at(0),
        .map = map,
        .own_map = map,
        .filler = options->filler,
        .width = options->size.first,
        .height = options->size.second,
        .slots = options->slots,
        .teams = options->teams,
        .players = options->players,
    };
    return game->rule_set;
}

/* The command line's options, with what the user chose in the menu laid over them. */
static struct options chosen_options(const struct options *given, const struct game_choice *game)
{
    struct options options = *given;
    options.rules = game->rule_set->rules.name;
    if (game->map && game->map != game->own_map)
        options.maps = (struct text_list){{game->map}, 1};
    options.size = (struct pair){game->width, game->height};
    options.filler = game->filler;
    options.slots = game->slots;
    options.teams = game->teams;
    options.players = game->players;
    return options;
}

static bool play(struct launcher *launcher, struct menu_choice choice, struct error *error)
{
    struct options options = chosen_options(launcher->options, choice.game);
    return playing_local(launcher->terminal, &launcher->preferences, &options, error);
}

/* The other options were meant for a game among several. */
static bool play_classic(struct launcher *launcher, struct menu_choice choice, struct error *error)
{
    const struct options *given = launcher->options;
    struct options solo = {.maps = given->maps, .seed = given->seed, .tick_ms = given->tick_ms};
    solo.given[OPTION_SEED] = given->given[OPTION_SEED];
    struct options options = chosen_options(&solo, choice.game);
    return playing_local(launcher->terminal, &launcher->preferences, &options, error);
}

static bool host(struct launcher *launcher, struct menu_choice choice, struct error *error)
{
    struct options options = chosen_options(launcher->options, choice.game);
    return playing_host(launcher->terminal, &launcher->preferences, &options, error);
}

static bool join(struct launcher *launcher, struct menu_choice choice, struct error *error)
{
    const struct invitation *invitation = choice.invitation;
    struct options options = {
        .code = invitation->code[0] ? invitation->code : NULL,
        .room = invitation->room[0] ? invitation->room : NULL,
        .watch = invitation->watch,
        .players = launcher->options->players,
    };
    return playing_join(launcher->terminal, &launcher->preferences, invitation->address, &options,
                        error);
}

static bool explore(struct launcher *launcher, struct menu_choice choice, struct error *error)
{
    struct study_request request = {
        .map = choice.game->map,
        .width = choice.game->width,
        .height = choice.game->height,
    };
    return explorer_run(launcher->terminal, &request, error);
}

static bool watch(struct launcher *launcher, struct menu_choice choice, struct error *error)
{
    struct buffer bytes = {0};
    struct replay replay;
    bool shown = file_read(choice.replay_path, REPLAY_BYTES_MAX, &bytes, error) &&
                 replay_open(&replay, bytes.bytes, bytes.size, error) &&
                 viewer_run(launcher->terminal, &launcher->preferences, replay, error);
    buffer_free(&bytes);
    return shown;
}

static bool (*const launches[ITEM_COUNT])(struct launcher *, struct menu_choice, struct error *) = {
    [ITEM_PLAY] = play, [ITEM_CLASSIC] = play_classic, [ITEM_HOST] = host,
    [ITEM_JOIN] = join, [ITEM_MAZE] = explore,         [ITEM_REPLAYS] = watch,
};

static void run_menu(struct launcher *launcher, struct menu *menu)
{
    struct menu_choice choice;
    while ((choice = menu_run(menu, launcher->terminal)).item != ITEM_QUIT) {
        struct error error;
        if (!launches[choice.item](launcher, choice, &error))
            menu_notify(menu, error.text);
    }
}

/* Mistakes on the command line are told there, rather than after a game is chosen. */
static bool check_options(const struct options *options, struct error *error)
{
    struct bot_spec spec;
    for (int i = 0; i < options->bots.count; i++)
        if (!bot_spec_parse(&spec, options->bots.items[i], error))
            return false;
    if (options->filler && strcmp(options->filler, "none") != 0 &&
        !bot_spec_parse(&spec, options->filler, error))
        return false;
    struct setup setup;
    struct setup_request request = options_setup_request(options);
    if (!setup_open(&setup, &request, error))
        return false;
    setup_close(&setup);
    return true;
}

static bool run(const struct options *options, struct error *error)
{
    struct game_choice first;
    if (!check_options(options, error) || !first_choice(&first, options, error))
        return false;
    struct launcher launcher = {.options = options};
    struct error settings_fault;
    bool has_settings = settings_load(&launcher.preferences, &settings_fault);
    launcher.terminal = playing_take_terminal(&launcher.preferences, options, error);
    if (!launcher.terminal)
        return false;

    struct backdrop_source source = {start_demo, stop_demo, &launcher};
    struct menu *menu = menu_open(&launcher.preferences, &first, source);
    if (!has_settings)
        menu_notify(menu, settings_fault.text);
    run_menu(&launcher, menu);
    menu_close(menu);
    terminal_close(launcher.terminal);
    return true;
}

const struct command command_menu = {
    .name = "menu",
    .summary = "open the menu, as hopsnake alone does",
    .description = "Enter starts a game against bots. The menu also leads to the classic game, "
                   "hosting, joining, the maze explorer, replays and your settings.\n"
                   "Game options set what it offers first, and the server options apply to Host.",
    .examples = "hopsnake\n"
                "hopsnake --map rooms --filler hard\n",
    .options = OPTION_IDS(GAME_OPTIONS, LIVE_OPTIONS, OPTION_MOVE_MS, OPTION_PLAYERS, OPTION_NAME,
                          OPTION_ASCII, OPTION_BIND, OPTION_PORT, OPTION_CODE, OPTION_OPEN,
                          OPTION_ADVERTISE),
    .run = run,
};
