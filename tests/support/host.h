/* A real `hopsnake host` in the background, on a free loopback port and without a terminal.
 *
 *     struct test_host *host = test_host_start("--slots 2");
 *     pty_open(options, "%s --name Ada", host->join);
 *
 * It runs where shell_run would. One that a failed test leaves behind is killed at exit. */
#pragma once

#include "common/base/buffer.h"

struct test_host {
    int pid;
    int port;
    char code[64];  /* empty under --open */
    char join[256]; /* the whole line that it printed for friends */
    char *log_path; /* its standard output and error */
    struct buffer log;
};

/* Takes further arguments as a shell does, and returns once the server listens. */
struct test_host *test_host_start(const char *format, ...) PRINTF_LIKE(1, 2);

/* All that it has printed, valid until the next call. */
const char *test_host_log(struct test_host *host);
void test_host_wait_for(struct test_host *host, const char *text);

/* Sends SIGTERM, frees the host, and returns the exit status, or 128 + a signal. */
int test_host_stop(struct test_host *host);
