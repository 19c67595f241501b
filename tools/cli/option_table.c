#include "common/game/world.h"
#include "tools/cli/options.h"

enum {
    GAMES_MAX = 100000000,
    SIDE = GRID_SIDE_MAX
};

#define AT(member) offsetof(struct options, member)
#define FLAG(name, member, help)                \
    {                                           \
        name, NULL, KIND_FLAG, AT(member), help \
    }
#define TEXT(name, value, member, help)          \
    {                                            \
        name, value, KIND_TEXT, AT(member), help \
    }
#define LIST(name, value, member, help)          \
    {                                            \
        name, value, KIND_LIST, AT(member), help \
    }
#define INT(name, member, low, high, help)               \
    {                                                    \
        name, "N", KIND_INT, AT(member), help, low, high \
    }
#define PAIR(name, value, member, low, high, help)          \
    {                                                       \
        name, value, KIND_PAIR, AT(member), help, low, high \
    }

static const struct option_row rows[OPTION_COUNT] = {
    [OPTION_RULES] =
        TEXT("rules", "RULES", rules, "the rule set (default arena; for fill, classic)"),
    [OPTION_MAP] = LIST("map", "MAP", maps, "a generator, a built-in map or a map file"),
    [OPTION_SIZE] =
        PAIR("size", "WxH", size, 1, SIDE, "a generated map's size, without the border"),
    [OPTION_SEED] = {"seed", "N", KIND_SEED, AT(seed), "what decides mazes, starts and food"},
    [OPTION_SLOTS] = INT("slots", slots, 1, SNAKES_MAX, "snakes in a game"),
    [OPTION_TEAMS] = INT("teams", teams, 2, 8, "deal the slots to this many teams"),
    [OPTION_MIN_FOOD] = INT("min-food", min_food, 0, FOOD_MIN_MAX, "food kept on the board"),
    [OPTION_FOOD_CHANCE] =
        INT("food-chance", food_chance, 0, 100, "chance of more food each turn, in percent"),
    [OPTION_HAZARD_DAMAGE] = INT("hazard-damage", hazard_damage, -HEALTH_MAX, HEALTH_MAX,
                                 "health that a turn in a hazard costs"),
    [OPTION_SHRINK_TICKS] = INT("shrink-ticks", shrink_ticks, 1, TURN_CAP_MAX,
                                "turns between steps of the closing walls or the royale hazard"),
    [OPTION_TURN_CAP] = INT("turn-cap", turn_cap, 1, TURN_CAP_MAX, "the most turns in a round"),
    [OPTION_BOT] = LIST("bot", "SPEC", bots, "a bot to seat; repeat it for more"),
    [OPTION_FILLER] = TEXT("filler", "SPEC", filler,
                           "the bot in seats that nobody wants, or none (default normal)"),
    [OPTION_TICK_MS] = INT("tick-ms", tick_ms, 1, TICK_MS_MAX, "milliseconds a turn"),
    [OPTION_ROUNDS] = INT("rounds", rounds, 1, ROUNDS_TO_WIN_MAX, "rounds that win the match"),
    [OPTION_MOVE_MS] = INT("move-ms", move_ms, 0, 600000,
                           "an outside bot's time for a move (default 500, and 0 waits for ever; a "
                           "live game allows one tick at most)"),
    [OPTION_NO_AUTOPILOT] =
        FLAG("no-autopilot", no_autopilot, "do not let players hand their snake to a bot"),

    [OPTION_NAME] = TEXT("name", "NAME", name, "your name in the game"),
    [OPTION_PLAYERS] = INT("players", players, 1, 2, "people at this keyboard"),
    [OPTION_ASCII] = FLAG("ascii", ascii, "draw with plain ASCII"),
    [OPTION_WATCH] = FLAG("watch", watch, "watch instead of playing"),
    [OPTION_ROOM] = TEXT("room", "NAME", room, "the room to enter"),
    [OPTION_ROOMS] = FLAG("rooms", rooms, "list the server's rooms"),
    [OPTION_GUEST] = FLAG("guest", guest, "read and write no files, as for a guest over ssh"),

    [OPTION_BIND] = TEXT("bind", "ADDR", bind, "the address to listen on"),
    [OPTION_PORT] = INT("port", port, 0, 65535, "the port to listen on; 0 picks a free one"),
    [OPTION_CODE] = TEXT("code", "CODE", code, "the join code"),
    [OPTION_OPEN] = FLAG("open", open, "admit anyone, without a code"),
    [OPTION_NEW_CODE] = FLAG("new-code", new_code, "replace the stored join code"),
    [OPTION_ADVERTISE] =
        TEXT("advertise", "HOST[:PORT]", advertise, "the address to print for friends"),
    [OPTION_CONFIG] = TEXT("config", "FILE", config, "an INI file of options and rooms"),
    [OPTION_CONSOLE] = TEXT("console", "FILE", console, "the console's socket"),
    [OPTION_MAX_ROOMS] = INT("max-rooms", max_rooms, 1, 4096, "the most rooms, with overflow"),
    [OPTION_MAX_CLIENTS] = INT("max-clients", max_clients, 1, 100000, "the most connections"),
    [OPTION_MAX_PER_ADDRESS] =
        INT("max-per-address", max_per_address, 1, 100000, "the most connections from one address"),
    [OPTION_IDLE_SECONDS] = INT("idle-seconds", idle_seconds, 0, 86400,
                                "how long an idle player keeps a seat; 0 for ever"),
    [OPTION_RECORD_MB] =
        INT("record-mb", record_mb, 0, 1000000, "disk space for recorded matches; 0 records none"),

    [OPTION_GAMES] = INT("games", games, 1, GAMES_MAX, "games in all"),
    [OPTION_GAMES_PER_PAIR] =
        INT("games-per-pair", games_per_pair, 1, GAMES_MAX, "games for each pair of bots"),
    [OPTION_ROSTER] = TEXT("roster", "FILE", roster, "a file of bots, or a folder of programs"),
    [OPTION_GAUNTLET] = FLAG("gauntlet", gauntlet, "set the first bot against each of the rest"),
    [OPTION_SPRT] = FLAG("sprt", sprt, "stop once the first bot is shown better, or not"),
    [OPTION_SPRT_ELO] = INT("sprt-elo", sprt_elo, 1, 400, "the gain in Elo that --sprt tests for"),
    [OPTION_JOBS] = INT("jobs", jobs, 1, JOBS_MAX, "games at once (default: one a core)"),
    [OPTION_OUT] = TEXT("out", "FILE", out, "the result file; naming it again resumes"),
    [OPTION_SHARD] = PAIR("shard", "I/N", shard, 1, 10000, "play only part I of N"),
    [OPTION_JSON] = FLAG("json", json, "print JSON"),
    [OPTION_CSV] = FLAG("csv", csv, "print CSV"),
    [OPTION_HTML] = TEXT("html", "FILE", html, "write a report as one web page"),
    [OPTION_GAME] =
        LIST("game", "N", chosen_games, "a game to show in the report; repeat for more"),
    [OPTION_STDERR] = TEXT("stderr", "NAME", stderr_of, "print what a bot wrote to standard error"),
    [OPTION_LOSSES] = TEXT("losses", "NAME", losses_of, "list every game that a bot lost"),
    [OPTION_REDO] = LIST("redo", "NAME", redo, "forget a bot's stored games and play them again"),
    [OPTION_VERIFY] = FLAG("verify", verify, "check the record against the rules"),

    [OPTION_FROM] =
        PAIR("from", "X,Y", from, 0, SIDE - 1, "the entrance, from 0,0 at the top left"),
    [OPTION_TO] = PAIR("to", "X,Y", to, 0, SIDE - 1, "the exit"),
    [OPTION_SWEEP] = FLAG("sweep", sweep, "build the table by passes in row order, and count them"),
    [OPTION_TABLE] = FLAG("table", table, "include every cell's hop count"),
    [OPTION_EFFORT] = INT("effort", effort, 1, 9, "how hard the autopilot thinks (default 5)"),
    [OPTION_TRACE] = FLAG("trace", trace, "print each game's start, food and moves"),
};

const struct option_row *option_row(enum option_id id)
{
    assert(id > OPTION_END && id < OPTION_COUNT && rows[id].name);
    return &rows[id];
}
