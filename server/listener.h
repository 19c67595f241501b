/* The server's port. It sees connections through their handshakes and admits those with the code.
 *
 * Until then they are cheap and expendable: they have a deadline, new ones push old ones out, and
 * only one handshake step runs in each turn of the loop, so that a storm cannot delay a tick. */
#pragma once

#include <uv.h>

#include "server/server.h"

enum {
    HANDSHAKE_TIMEOUT_MS = 10000,
    HANDSHAKES_MAX = 512,
};

struct listener;

/* Raises the process's descriptor limit as far as the server's limits need, and lowers those if it
 * cannot. `host` is NULL for every interface, port 0 picks a free one, and code "" admits all. */
struct listener *listener_open(uv_loop_t *loop, struct server *server, const char *host, int port,
                               const char *code, struct error *error);
void listener_close(struct listener *listener);

/* What it is bound to. */
struct sockaddr_storage listener_address(const struct listener *listener);

/* Also drops whoever has come with the old code but is not in a room yet. */
void listener_set_code(struct listener *listener, const char *code);
