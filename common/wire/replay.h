/* A stored match: a header with the format and rules versions, then the stream as a watcher got it,
 * with each round's seed just before its keyframe. */
#pragma once

#include "common/base/error.h"
#include "common/wire/bytes.h"

enum {
    REPLAY_VERSION = 1,
    REPLAY_BYTES_MAX = 256 << 20
};

struct replay {
    int rules_version;
    struct reader stream; /* for frame_next and mirror_feed; a crash may have cut it short */
};

void replay_encode_header(struct buffer *out);

/* Appends a FRAME_SEED. */
void replay_encode_seed(struct buffer *out, uint64_t seed);

/* Whether the bytes start as a replay of any version does. */
bool replay_has_header(const void *bytes, size_t size);

/* The replay points into `bytes`. */
bool replay_open(struct replay *replay, const void *bytes, size_t size, struct error *error);

struct replay_totals {
    int rounds;
    long turns;
};

/* Plays the recorded moves through the rules, and says where the record first differs. */
bool replay_verify(struct replay replay, struct replay_totals *totals, struct error *error);
