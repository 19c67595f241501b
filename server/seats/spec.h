/* A bot as users name it, `[NAME=]hard`, `[NAME=]cmd:COMMAND` or `[NAME=]http://...`, and the seat
 * that plays it. */
#pragma once

#include <stdatomic.h>
#include <uv.h>

#include "common/bots/bot.h"
#include "common/game/setup.h"
#include "server/seats/seat.h"

enum {
    MOVE_MS_DEFAULT = 500,
    STARTUP_MS = 10000, /* more, for a new process's first answer and for an HTTP bot's /start */
    STDERR_BYTES_MAX = 256 * 1024,
};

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

/* What an outside bot did wrong, other than being late. */
enum fault {
    FAULT_NOT_JSON,    /* the detail quotes it */
    FAULT_NO_MOVE,     /* an object without a direction, quoted */
    FAULT_UNASKED,     /* an answer when none was due, quoted */
    FAULT_TOO_LONG,    /* more output than a move can need */
    FAULT_NOT_READING, /* it answered a message that it had not read */
    FAULT_EXITED,      /* the detail says how */
    FAULT_REQUEST,     /* an HTTP request failed; the detail says why */
    FAULT_COUNT,
};

struct seat_options {
    uv_loop_t *loop; /* built-in bots need none */
    int move_ms;     /* how long an outside bot may take; 0 for ever */

    /* Either may be NULL, and neither is called after seat_close. The first is given what a program
     * writes to standard error, up to STDERR_BYTES_MAX a seat; the second, clean text. */
    void (*on_stderr)(void *context, const char *bytes, size_t size);
    void (*on_fault)(void *context, enum fault fault, const char *detail);
    void *context;
};

/* A built-in bot thinks on the caller's thread, inside `take`. An outside bot is kept for game
 * after game. Once it is closed, run the loop until it is empty: that takes half a second at most.
 */
struct seat *seat_open(const struct bot_spec *spec, const struct seat_options *options);

struct bot_trial {
    const atomic_bool *cancelled; /* or NULL; once set, the probe soon ends, with any result */
    char version[NAME_SIZE];      /* filled in: what an HTTP bot says it is, as clean text, or "" */
};

static inline bool bot_trial_is_cancelled(const struct bot_trial *trial)
{
    return trial->cancelled && *trial->cancelled;
}

/* Tries an outside bot on a loop of its own, for five seconds at most, and says why it cannot start
 * at all. The error does not name the bot. `trial` may be NULL. Safe on any thread. */
bool bot_spec_probe(const struct bot_spec *spec, struct bot_trial *trial, struct error *error);

/* Refuses a game that cannot be put to this bot: too many walls for an HTTP request. */
bool bot_spec_fits(const struct bot_spec *spec, const struct setup *setup, struct error *error);
