/* One outside bot alone in a match, and servers in the background, for tests of both.
 *
 * Commands run in the test's scratch folder, with the built `hopsnake` and the bots of
 * tests/fixtures/bots on the PATH. */
#pragma once

#include "server/match.h"
#include "server/seats/child.h"
#include "server/seats/spec.h"
#include "tools/battlesnake/waiter.h"

enum {
    TRIAL_AMPLE_MS = 60000 /* a time limit that a working bot never meets */
};

struct trial {
    struct waiter waiter;
    struct setup setup;
    struct match match;
    struct seat *seat;
    struct buffer errors; /* its standard error */
    int faults[FAULT_COUNT];
    char detail[ERROR_TEXT_SIZE]; /* of the latest fault */
};

/* Enters the scratch folder and sets the PATH. A cmocka group set-up. */
int trial_prepare(void **state);

/* Plays `solo` on an open board without food, unless `request` says otherwise. */
struct trial *trial_open(const char *spec, int move_ms, const struct setup_request *request);
void trial_close(struct trial *trial);

/* As a tournament does them: each waits while the seat is busy. */
void trial_start(struct trial *trial);
enum direction trial_turn(struct trial *trial);
void trial_end(struct trial *trial);

/* A whole game of so many turns at most. Returns its tally. */
struct seat_tally trial_game(struct trial *trial, int turns);

/* A server that prints its URL as its first line. */
struct trial_server {
    struct waiter waiter;
    struct child *child;
    struct buffer output;
    const char *url;
};

struct trial_server *trial_server_start(const char *command);
void trial_server_stop(struct trial_server *server);
