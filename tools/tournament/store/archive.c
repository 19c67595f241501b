#include "tools/tournament/archive.h"

#include <limits.h>

#include "common/base/alloc.h"
#include "tools/tournament/store/games.h"

struct archive {
    struct database database;
    sqlite3_stmt *next_game;
    sqlite3_stmt *replay_parts;
};

bool archive_recognises(const char *path)
{
    return database_recognises(path);
}

struct archive *archive_open(const char *path, struct error *error)
{
    struct archive *archive = xcalloc(1, sizeof *archive);
    struct database *database = &archive->database;
    if (database_open(database, path, error)) {
        archive->next_game = database_query(
            database, "SELECT number FROM games WHERE number > ? ORDER BY number LIMIT 1", NULL);
        archive->replay_parts =
            database_query(database,
                           "SELECT head, opening, deltas FROM games JOIN replays ON game = number "
                           "JOIN openings USING (rotation) WHERE number = ?",
                           NULL);
        if (database_check(database, error))
            return archive;
    }
    archive_close(archive);
    return NULL;
}

void archive_close(struct archive *archive)
{
    sqlite3_finalize(archive->next_game);
    sqlite3_finalize(archive->replay_parts);
    database_close(&archive->database);
    free(archive);
}

bool archive_next_game(struct archive *archive, int *game, struct error *error)
{
    struct database *database = &archive->database;
    sqlite3_stmt *query = archive->next_game;
    sqlite3_bind_int(query, 1, *game);
    *game = database_next(database, query) ? database_int(database, query, 0, 1, INT_MAX) : 0;
    sqlite3_reset(query);
    return database_check(database, error);
}

static bool no_such_game(struct database *database, int game, struct error *error)
{
    long count = games_count(database);
    long first = (long)database_run(database, "SELECT min(number) FROM games", NULL);
    long last = (long)database_run(database, "SELECT max(number) FROM games", NULL);
    if (!database_check(database, error))
        return false;
    if (count == 0)
        return error_input(error, "%s has no games yet", database->path);
    return error_input(error, "%s has no game %d; it has %s %ld to %ld", database->path, game,
                       count == last - first + 1 ? "games" : "some of the games from", first, last);
}

bool archive_replay(struct archive *archive, int game, struct buffer *replay, struct error *error)
{
    sqlite3_stmt *query = archive->replay_parts;
    sqlite3_bind_int(query, 1, game);
    bool found = database_next(&archive->database, query);
    replay->size = 0;
    for (int column = 0; found && column < sqlite3_column_count(query); column++) {
        struct reader part = database_blob(query, column);
        buffer_append(replay, part.at, reader_left(&part));
    }
    sqlite3_reset(query);
    return found || no_such_game(&archive->database, game, error);
}
