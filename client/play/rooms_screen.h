/* Lists a server's rooms, for the player to pick one. */
#pragma once

#include "client/play/venue.h"
#include "client/terminal/terminal.h"

/* Escape goes back to the visit's room. The result is never VISIT_WANTS_LIST. */
void rooms_screen_run(struct terminal *terminal, const struct venue *venue, struct visit *visit);
