/* Adds, reads and forgets the games in a result file. Failures stick to the database. */
#pragma once

#include "tools/tournament/game_set.h"
#include "tools/tournament/store/manifest.h"
#include "tools/tournament/store/result.h"

/* A finished game, with its replay in the three parts that schema.sql describes. */
struct played_game {
    struct result result;
    struct buffer head, deltas;
    struct buffer opening; /* may be empty if an earlier game of the rotation brought it */
};

/* Appends it to a batch, which needs no database and so can be made on any thread. */
void games_pack(struct buffer *batch, const struct played_game *game);

/* Stores a batch and returns how many games it held. A game that is already there stays as it is.
 * With `trust_faults` false, games in which a bot made an error are dropped. */
int games_store(struct database *database, const struct buffer *batch, bool trust_faults);

/* Reads stored results in order of number. */
struct game_cursor {
    struct database *database;
    const struct manifest *manifest;
    sqlite3_stmt *query;
};

struct game_cursor games_after(struct database *database, const struct manifest *manifest,
                               int game);
bool games_next(struct game_cursor *cursor, struct result *result);
void games_close(struct game_cursor *cursor);

int games_count(struct database *database);
struct game_set games_stored(struct database *database, const struct manifest *manifest);

/* Deletes every game that the bot played in. */
void games_forget(struct database *database, const struct manifest *manifest, int bot);

void games_forget_after(struct database *database, int game);
