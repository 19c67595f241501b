/* A bot as users name it, `[NAME=]hard`, `[NAME=]cmd:COMMAND` or `[NAME=]http://...`, and the seat
 * that plays it. */
#pragma once

#include <uv.h>

#include "common/bots/bot.h"
#include "server/seats/seat.h"

enum bot_kind {
    BOT_BUILT_IN,
    BOT_PROGRAM,
    BOT_HTTP
};

struct bot_spec {
    enum bot_kind kind;
    char name[NAME_SIZE];
    const char *text;         /* the spec without its name, borrowed from the caller */
    const char *target;       /* within that, the command or the URL */
    struct bot_config config; /* of a built-in bot */
};

bool bot_spec_parse(struct bot_spec *spec, const char *text, struct error *error);

/* Gives repeated names #2, #3 and so on. */
void bot_specs_number(struct bot_spec *specs, int count);

struct seat_options {
    uv_loop_t *loop; /* built-in bots need none */
    int move_ms;     /* how long an outside bot may take; 0 for ever */

    /* Given what a program writes to standard error, up to a cap; may be NULL. */
    void (*on_stderr)(void *context, const char *bytes, size_t size);
    void *context;
};

/* A built-in bot thinks on the caller's thread, inside `take`. An outside bot is busy until it is
 * up, and is kept for game after game. */
struct seat *seat_open(const struct bot_spec *spec, const struct seat_options *options);

/* Tries an outside bot on a loop of its own, and says why it cannot start at all. */
bool bot_spec_probe(const struct bot_spec *spec, int move_ms, struct error *error);
