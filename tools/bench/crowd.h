/* Many clients on one loop, for the `server` benchmarks. Each steers twice a second and pings once,
 * at moments spread evenly over the second. */
#pragma once

#include "common/net/address.h"

enum crowd_kind {
    CROWD_PLAYERS,  /* real sessions over TLS, each with its mirror of the game */
    CROWD_WATCHERS, /* likewise, but they only watch */
    CROWD_DRIFTERS, /* players who keep leaving, with or without a word, and coming back */
    CROWD_BARE,     /* plain sockets that send the same traffic to the bare server */
};

struct crowd;

/* Returns once all have joined, or failed to. */
struct crowd *crowd_open(enum crowd_kind kind, int size, const struct address *server);
void crowd_close(struct crowd *crowd);

/* Players are ready to play from the first call on. */
void crowd_run(struct crowd *crowd, int duration_ms);

/* Whether all are in a round that is being played, on the link that they first joined by. */
bool crowd_is_playing(const struct crowd *crowd);

long crowd_joins(const struct crowd *crowd);
