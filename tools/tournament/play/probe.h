/* Finds the bots that cannot start at all, several at a time, before any game. */
#pragma once

#include "tools/tournament/entry/field.h"
#include "tools/tournament/play/interrupt.h"

/* Gives each of those its `problem`. Returns early on an interrupt. */
void probe_field(struct field *field, const struct setup *setup, int move_ms,
                 struct interrupt *interrupt);
