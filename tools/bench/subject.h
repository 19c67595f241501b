/* The server that the `server` benchmarks measure. It runs in a fresh process, so that its CPU time
 * and memory are its own, listens on loopback, and ends when the benchmark does. */
#pragma once

#include <sys/types.h>

#include "common/net/address.h"
#include "server/server.h"
#include "tools/bench/bench.h"

#define SUBJECT_CODE "BENCH-7KQ2M-X9DFA"
#define SUBJECT_ARGUMENT "subject"

struct reading {
    int port;
    double seconds, cpu_seconds, resident_kb;
    struct server_stats stats;
};

struct subject {
    pid_t pid;
    int control;
    struct address address;
};

/* `options` are those of `hopsnake host` as KEY=VALUE, up to a NULL. "bare=N" instead starts
 * the bare server, writing N bytes a tick. */
bool subject_start(struct subject *subject, const char *const *options, struct error *error);

/* Its figures so far; zeroes if it has died. */
struct reading subject_read(const struct subject *subject);

void subject_stop(struct subject *subject);

/* The new process's side, given the arguments after SUBJECT_ARGUMENT. */
bool subject_serve(char **options, int count, struct error *error);
