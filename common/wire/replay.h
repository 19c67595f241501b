/* A stored match: a header with the format and rules versions, then the stream as a watcher got it,
 * with each round's seed just before its keyframe. */
#pragma once

#include "common/base/error.h"
#include "common/maze/maze.h"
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

/* A FRAME_SEED holds what else decides a round's chance events: the maze's marks and start count.
 */
void replay_encode_seed(struct buffer *out, uint64_t seed, const struct maze *maze);

/* Sets the marks and the start count of a maze that has its walls. */
bool replay_decode_seed(struct reader *body, uint64_t *seed, struct maze *maze);

/* Whether the bytes start as a replay of any version does. */
bool replay_has_header(const void *bytes, size_t size);

/* The replay points into `bytes`. */
bool replay_open(struct replay *replay, const void *bytes, size_t size, struct error *error);

struct replay_totals {
    int rounds;
    long turns;
    bool unfinished; /* the last round stops early: its players left, or the file was cut */
};

/* Plays the recorded moves through the rules, and says where the record first differs. */
bool replay_verify(struct replay replay, struct replay_totals *totals, struct error *error);
