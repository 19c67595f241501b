/* Where console lines come from: a local socket that only this user can open, and the terminal.
 *
 * Each line is answered with its reply and then an empty line. The reply to a command that failed
 * is one line, which starts with CONSOLE_ERROR_PREFIX. */
#pragma once

#include "server/console/console.h"

#define CONSOLE_ERROR_PREFIX "error: "

enum {
    CONSOLE_CALLERS_MAX = 8
};

struct console_port;

struct console_port *console_port_open(uv_loop_t *loop, const struct console *console);
void console_port_close(struct console_port *port);

/* Replaces a socket that a crash left behind, but no other file. */
bool console_port_listen(struct console_port *port, const char *path, struct error *error);

/* Does nothing unless standard input is a terminal with this process in its foreground. */
void console_port_read_terminal(struct console_port *port);

/* The usual socket of the server on a TCP port, to be freed. */
char *console_port_path(int tcp_port, struct error *error);

/* A blocking socket connected to a console, or -1 with errno set. */
int console_port_connect(const char *path);
