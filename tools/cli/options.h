/* Every option of every command. Parsing, help, the config file, the man page and the shell
 * completions all read the one table behind this. */
#pragma once

#include "common/base/error.h"
#include "common/game/setup.h"

enum {
    OPTION_LIST_MAX = 256,
    JOBS_MAX = 256,
};

enum option_id {
    OPTION_END, /* ends a list of ids */
    OPTION_RULES,
    OPTION_MAP,
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_SLOTS,
    OPTION_TEAMS,
    OPTION_MIN_FOOD,
    OPTION_FOOD_CHANCE,
    OPTION_HAZARD_DAMAGE,
    OPTION_SHRINK_TICKS,
    OPTION_TURN_CAP,
    OPTION_BOT,
    OPTION_FILLER,
    OPTION_TICK_MS,
    OPTION_ROUNDS,
    OPTION_MOVE_MS,
    OPTION_NO_AUTOPILOT,
    OPTION_NAME,
    OPTION_PLAYERS,
    OPTION_ASCII,
    OPTION_WATCH,
    OPTION_ROOM,
    OPTION_ROOMS,
    OPTION_GUEST,
    OPTION_BIND,
    OPTION_PORT,
    OPTION_CODE,
    OPTION_OPEN,
    OPTION_NEW_CODE,
    OPTION_ADVERTISE,
    OPTION_CONFIG,
    OPTION_CONSOLE,
    OPTION_MAX_ROOMS,
    OPTION_MAX_CLIENTS,
    OPTION_MAX_PER_ADDRESS,
    OPTION_IDLE_SECONDS,
    OPTION_RECORD_MB,
    OPTION_GAMES,
    OPTION_GAMES_PER_PAIR,
    OPTION_ROSTER,
    OPTION_GAUNTLET,
    OPTION_SPRT,
    OPTION_SPRT_ELO,
    OPTION_JOBS,
    OPTION_OUT,
    OPTION_SHARD,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_HTML,
    OPTION_GAME,
    OPTION_STDERR,
    OPTION_LOSSES,
    OPTION_REDO,
    OPTION_VERIFY,
    OPTION_FROM,
    OPTION_TO,
    OPTION_SWEEP,
    OPTION_TABLE,
    OPTION_EFFORT,
    OPTION_TRACE,
    OPTION_COUNT,
};

/* What decides a game, wherever it is played; then what a live game adds. */
#define GAME_OPTIONS                                                                   \
    OPTION_RULES, OPTION_MAP, OPTION_SIZE, OPTION_SEED, OPTION_SLOTS, OPTION_MIN_FOOD, \
        OPTION_FOOD_CHANCE, OPTION_HAZARD_DAMAGE, OPTION_SHRINK_TICKS, OPTION_TURN_CAP, OPTION_BOT
#define LIVE_OPTIONS OPTION_FILLER, OPTION_TEAMS, OPTION_TICK_MS, OPTION_ROUNDS

struct text_list {
    const char *items[OPTION_LIST_MAX];
    int count;
};

/* WxH, X,Y or I/N. */
struct pair {
    int first, second;
};

/* Zeroed, no option is given. Text is borrowed from whoever set it. */
struct options {
    bool given[OPTION_COUNT];
    char **arguments; /* what is left after the options */
    int argument_count;

    const char *rules;
    struct text_list maps;
    struct pair size;
    uint64_t seed;
    int slots, teams, min_food, food_chance, hazard_damage, shrink_ticks, turn_cap;
    struct text_list bots;
    const char *filler;
    int tick_ms, rounds, move_ms;
    bool no_autopilot;

    const char *name, *room;
    int players;
    bool ascii, watch, rooms, guest;

    const char *bind, *code, *advertise, *config, *console;
    int port, max_rooms, max_clients, max_per_address, idle_seconds, record_mb;
    bool open, new_code;

    int games, games_per_pair, sprt_elo, jobs;
    const char *roster, *out, *html, *stderr_of, *losses_of;
    struct text_list chosen_games, redo;
    struct pair shard;
    bool gauntlet, sprt, json, csv, verify;

    struct pair from, to;
    bool sweep, table, trace;
    int effort;
};

enum option_kind {
    KIND_FLAG,
    KIND_INT,
    KIND_SEED,
    KIND_TEXT,
    KIND_LIST,
    KIND_PAIR
};

struct option_row {
    const char *name;
    const char *value; /* its placeholder in help; a pair's second letter is its separator */
    enum option_kind kind;
    size_t offset;
    const char *help;
    int low, high;
};

const struct option_row *option_row(enum option_id id);

/* The option of that name among `ids`, or OPTION_END with a suggestion in the error. */
enum option_id option_named(const enum option_id *ids, const char *name, struct error *error);

/* Checks and stores one value. A flag takes NULL, or yes or no as a config file says them. */
bool options_set(struct options *options, enum option_id id, const char *value,
                 struct error *error);

/* Reads a command line, whose first word is skipped. With --help it only sets `*wants_help`. */
bool options_parse(struct options *options, const enum option_id *ids, int argc, char **argv,
                   bool *wants_help, struct error *error);

/* The game that the options ask for. It points into them. */
struct setup_request options_setup_request(const struct options *options);

/* --jobs, or else the number of cores. */
int options_jobs(const struct options *options);
