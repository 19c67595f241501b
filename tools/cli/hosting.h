/* A server on the caller's loop, set up from the options: for `host`, `play` and the menu. */
#pragma once

#include <uv.h>

#include "common/net/link.h"
#include "tools/cli/options.h"

enum hosting_mode {
    /* No port. One room, which starts as soon as --players people (default 1) have joined, or with
     * --watch as soon as anyone has. It may be paused and retried. */
    HOSTING_LOCAL,
    /* No port. Bots play match after match for as long as anyone watches, and nothing is stored. */
    HOSTING_DEMO,
    /* Listens, and has lobbies and a console socket. */
    HOSTING_PUBLIC,
};

struct hosting_request {
    enum hosting_mode mode;
    const struct options *options; /* these and their text must last until hosting_stop */
    void (*on_log)(void *context, const char *line); /* one clean line an event; may be NULL */
    void *context;
};

struct hosting;
struct server;

/* After a failure too, the loop must run before it is closed. */
struct hosting *hosting_start(uv_loop_t *loop, const struct hosting_request *request,
                              struct error *error);

/* A new link to the server, for a player in this process. It is the caller's to close. */
struct link *hosting_connect(struct hosting *hosting);

/* "hopsnake join HOST:PORT --code CODE" for a public server, else "". */
const char *hosting_invitation(const struct hosting *hosting);

/* One or two sentences on who can reach that address and which port to forward, or "". */
const char *hosting_reach(const struct hosting *hosting);

/* For reading its figures. */
const struct server *hosting_server(const struct hosting *hosting);

/* Takes console commands from standard input too, if that is a terminal. */
void hosting_read_terminal(struct hosting *hosting);

/* Tells the players, and frees everything as the loop runs on. Not for use inside a link handler.
 */
void hosting_stop(struct hosting *hosting);
