/* The screen on which a game is played or watched: keys go to the server, and its stream is drawn.
 */
#pragma once

#include "client/play/venue.h"
#include "client/preferences.h"
#include "client/terminal/terminal.h"

struct play_request {
    const struct venue *venue;
    const struct preferences *preferences;
    int players; /* at this keyboard: 1 or 2 */
};

/* Goes to the visit's room, and says there how it turned out: never VISIT_WANTS_ROOM. False if a
 * best score could not be stored. Only a local game touches any file. */
bool play_screen_run(struct terminal *terminal, const struct play_request *request,
                     struct visit *visit, struct error *error);
