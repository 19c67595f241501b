/* Gives the named bots their places in a tournament, new or resumed, and so its plan. */
#pragma once

#include "tools/tournament/tournament.h"

/* As if there were no file yet. Fails if too few can start. */
bool enrol_afresh(struct tournament *tournament, const struct field *named, struct error *error);

/* After that, takes up the tournament in a file instead: its bots keep their numbers, and new ones
 * come as a wave. Refuses other settings, a missing bot, and an edited one without --redo. */
bool enrol_into(struct tournament *tournament, const struct field *named, struct database *database,
                struct error *error);
