/* Finds the bots that cannot start at all, several at a time, before any game. */
#pragma once

#include "tools/tournament/entry/field.h"
#include "tools/tournament/play/interrupt.h"

/* Gives each of those its `problem`, and the others their `version`. An interrupt cuts it short. */
void probe_field(struct field *field, const struct setup *setup, struct interrupt *interrupt);
