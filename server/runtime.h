/* The platform (platform.h) for a server on a libuv loop. */
#pragma once

#include <uv.h>

#include "server/server.h"

struct runtime_log {
    void (*write)(void *context, const char *line); /* may be NULL */
    void *context;
};

/* Opens a server with a platform of its own. */
struct server *runtime_open_server(uv_loop_t *loop, const struct server_settings *settings,
                                   struct runtime_log log);

/* Closes such a server. Nothing is logged after this, and the loop must run on to finish. */
void runtime_close_server(struct server *server);
