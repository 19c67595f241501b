/* The seat of a Battlesnake bot: a web server that answers /start, /move and /end.
 *
 * Requests go one at a time, in order, over one connection. One that runs out of time is dropped
 * with its connection, as the official engine does. */
#pragma once

#include "server/seats/spec.h"

struct seat *http_seat_open(const char *url, const struct seat_options *options);

/* Fails unless the URL itself answers with a JSON object. Takes five seconds at most. */
bool http_probe(const char *url, uv_loop_t *loop, struct bot_trial *trial, struct error *error);
