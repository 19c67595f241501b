/* The seat of a `cmd:` bot: a program that reads and writes JSON Lines.
 *
 * One process serves game after game. If it dies, floods its output, or still owes an answer when
 * a game ends, the next game gets a new one. At most one move is outstanding, which bounds what is
 * queued for it. */
#pragma once

#include "server/seats/spec.h"

struct seat *program_seat_open(const char *command, const struct seat_options *options);

/* Fails if the command exits before it reads anything. Takes two seconds at most. */
bool program_probe(const char *command, uv_loop_t *loop, struct bot_trial *trial,
                   struct error *error);
