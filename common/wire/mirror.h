/* A copy of a match, kept current from its stream. Players, watchers, replays and bots on other
 * threads all decode through this, and it trusts nothing that it is fed. */
#pragma once

#include "common/game/turn.h"
#include "common/wire/roster.h"

/* Zeroed, it is ready. */
struct mirror {
    struct world world;
    bool has_world;
    struct roster roster;
    struct buffer keyframe; /* the parts so far */
};

enum mirror_change {
    MIRROR_UNCHANGED, /* also for frames that are not the stream's, and deltas without a world */
    MIRROR_ROSTER,
    MIRROR_KEYFRAME,
    MIRROR_TURN,    /* `turn` says what happened */
    MIRROR_DRIFTED, /* a checksum differed; there is no world until the next keyframe */
    MIRROR_INVALID, /* the frame made no sense; likewise */
};

enum mirror_change mirror_feed(struct mirror *mirror, struct frame frame, struct turn *turn);
void mirror_free(struct mirror *mirror);
