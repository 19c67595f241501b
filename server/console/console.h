/* The host's commands to a running server. They come only from its own terminal or its private
 * socket (console_port.h), never from a player. */
#pragma once

#include "server/invitation.h"
#include "server/listener.h"

enum {
    CONSOLE_LINE_BYTES_MAX = 4096
};

struct console {
    struct server *server;
    struct listener *listener;
    struct invitation *invitation;
};

/* Runs one line, which it may overwrite. Appends the reply, as lines of which none is empty. */
bool console_run(const struct console *console, char *line, struct buffer *reply,
                 struct error *error);
