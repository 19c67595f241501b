/* A replay that can be played from any point, in either direction.
 *
 * It is a row of moments: each start of a round, turn, and summary of a round or match. Opening it
 * reads the stream once and keeps checkpoints, which together take no more room than the stream. A
 * seek starts from the nearest one, so its cost does not depend on the replay's length. */
#pragma once

#include "common/wire/mirror.h"
#include "common/wire/replay.h"

enum mark_kind {
    MARK_ROUND,
    MARK_DEATH,
    MARK_KIND_COUNT
};

struct mark {
    int moment;
    int snake; /* who died */
};

struct timeline {
    int moments;  /* at least 1 */
    bool damaged; /* the stream broke off, or stopped making sense, after the last moment */

    int moment;           /* the current one... */
    struct mirror mirror; /* ...how things stand then... */
    struct turn turn;     /* ...and the turn that led there, if it was one */

    struct reader stream, rest;
    struct buffer marks[MARK_KIND_COUNT]; /* of struct mark, in order */
    struct buffer checkpoints, snapshots;
};

/* Starts at moment 0, and borrows the replay's bytes. Close it whether or not this succeeds. */
bool timeline_open(struct timeline *timeline, struct replay replay, struct error *error);
void timeline_close(struct timeline *timeline);

static inline bool timeline_at_end(const struct timeline *timeline)
{
    return timeline->moment == timeline->moments - 1;
}

/* Moves on one moment, if not at the end, and says what kind of change that was. */
enum mirror_change timeline_step(struct timeline *timeline);

/* Goes to that moment, or the nearest that there is. */
void timeline_seek(struct timeline *timeline, int moment);

/* The nearest mark after (1) or before (-1) a moment; NULL if there is none. */
const struct mark *timeline_mark(const struct timeline *timeline, enum mark_kind kind, int moment,
                                 int direction);
