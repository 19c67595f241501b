/* The built-in bots. They are pure: a move depends on the position, the bot's own random stream and
 * its budget, and they touch no clock, file or global. */
#pragma once

#include "common/base/rng.h"
#include "common/game/food_routes.h"

enum {
    BOT_MS_MAX = 60000,
    BOT_NODES_MAX = 1000000000,
    BOT_SETTINGS_MAX = 3
};

/* What a bot is given for one move. */
struct bot_view {
    struct world *world; /* it may resolve and undo turns here, and leaves it as it was */
    int snake;           /* which is alive */
    struct food_routes *food_routes;
    snake_set people; /* the snakes that people steer */

    /* If set, a bot that searches polls this and answers as soon as it says true. Else the bot's
     * node budget ends the search, so that games repeat. */
    bool (*out_of_time)(void *context);
    void *context;
};

struct bot_type;

/* A parsed spec such as `hard` or `master:ms=10`. Zero leaves a setting at its default. */
struct bot_config {
    const struct bot_type *type;
    int ms; /* the caller keeps this time budget, through `out_of_time` */
    int nodes;
    int effort;
};

struct bot {
    struct bot_config config;
    struct rng rng;
    void *memory; /* the type's own, or NULL */
};

struct bot_type {
    const char *name;
    const char *version; /* the release in which its moves last changed */
    const char *summary;
    bool searches;                          /* takes all the time that it is given */
    const char *settings[BOT_SETTINGS_MAX]; /* the fields of bot_config that it heeds, by name */
    size_t memory_size; /* if not 0, `memory` is this many bytes, zeroed at each start */
    enum direction (*move)(struct bot *bot, const struct bot_view *view);
    void (*start)(struct bot *bot); /* forgets the last round; may be NULL */
    void (*free)(struct bot *bot);  /* releases `memory`; NULL if free() does */
};

/* NULL past the last. */
const struct bot_type *bot_type_at(int index);

/* `spec` is NAME or NAME:SETTING=N,SETTING=N. */
bool bot_config_parse(struct bot_config *config, const char *spec, struct error *error);

/* A bot is `{.config = config}`. Start it before each round, or on taking over a snake. */
void bot_start(struct bot *bot, struct rng rng);
enum direction bot_move(struct bot *bot, const struct bot_view *view);
void bot_free(struct bot *bot);
