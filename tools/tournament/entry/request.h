/* What the options of `hopsnake tournament` ask for. */
#pragma once

#include "tools/tournament/tournament.h"

/* Fills in the setup, the settings, the named bots, and the format but for its rotations. */
bool request_read(struct tournament *tournament, struct field *named, struct error *error);

/* The rotations that the options ask of a plan with its first bots in. */
int request_rotations(const struct options *options, const struct plan *plan);
