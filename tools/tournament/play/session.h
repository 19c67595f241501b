/* Plays the games that a result file lacks: starts the jobs, stores what they finish, and stops
 * them early on an interrupt, a failure to write or a sequential test's verdict. */
#pragma once

#include "tools/tournament/play/interrupt.h"
#include "tools/tournament/tournament.h"

enum {
    SESSION_COMMIT_MS = 250,      /* kill -9 costs the games that ended this recently */
    SESSION_OPEN_SEATS_MAX = 192, /* kept between games, by all jobs together */
};

/* On return no bot is running, and each game is either stored whole or not at all. */
bool session_play(const struct tournament *tournament, struct database *database,
                  struct interrupt *interrupt, struct error *error);
