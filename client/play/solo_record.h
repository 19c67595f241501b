/* Follows a player's solo games, and keeps the best score on each board. Games in which the
 * autopilot had a hand do not count; games that were abandoned do. */
#pragma once

#include "common/base/error.h"
#include "common/wire/mirror.h"

/* Zeroed, it is ready. */
struct solo_record {
    int best; /* before this game */
    bool failed;
    struct error error; /* if it failed to store a score */

    char board[2 * NAME_SIZE];
    int points; /* not stored yet */
    bool assisted;
};

void solo_record_note(struct solo_record *record, const struct mirror *mirror,
                      enum mirror_change change);

/* Stores the score so far. */
void solo_record_flush(struct solo_record *record);
