/* A bot offered over the Battlesnake API. Each connection is answered on a thread of its own. */
#pragma once

#include "server/seats/spec.h"

enum {
    SERVE_CONNECTIONS_MAX = 256,
    SERVE_IDLE_SECONDS = 120,
};

struct bot_server;

/* Listens on an IP address or host name; port 0 picks a free one. The spec is borrowed. */
struct bot_server *bot_server_start(const struct bot_spec *spec, uint64_t seed, const char *address,
                                    int port, struct error *error);

int bot_server_port(const struct bot_server *server);

/* Returns once the requests in hand are answered and the bot's processes are gone. */
void bot_server_stop(struct bot_server *server);
