/* Once a second, a public room looks for guests who have stalled, stayed away or gone idle. */
#pragma once

#include "server/room/room.h"

enum {
    STALL_US = 2500 * US_PER_MS, /* without a sign of reading; a bot then drives */
    AWAY_SECONDS_MAX = 120,      /* a stalled link is then closed */
};

/* They go on until the room stops `room->chores`. */
void chores_start(struct room *room);
