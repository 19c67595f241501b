#include "tools/tournament/store/games.h"

#include <limits.h>

/* How a game starts in a batch. Its parts follow, one after another. */
enum part {
    PART_SEATS,
    PART_HEAD,
    PART_OPENING,
    PART_DELTAS,
    PART_COUNT
};

struct packed_game {
    int number, rotation, turns;
    int winner; /* a bot, or -1 */
    bool has_faults;
    size_t sizes[PART_COUNT];
};

void games_pack(struct buffer *batch, const struct played_game *game)
{
    const struct result *result = &game->result;
    struct packed_game packed = {result->game, result->rotation, result->turns, .winner = -1};
    for (int slot = 0; slot < result->slots; slot++) {
        if (result_fate(result, slot) == FATE_WON)
            packed.winner = result->seats[slot].bot;
        packed.has_faults |= result->seats[slot].tally.errors > 0;
    }
    size_t start = batch->size;
    buffer_append(batch, &packed, sizeof packed);
    result_encode_seats(batch, result);
    packed.sizes[PART_SEATS] = batch->size - start - sizeof packed;

    const struct buffer *parts[] = {NULL, &game->head, &game->opening, &game->deltas};
    for (int part = PART_HEAD; part < PART_COUNT; part++) {
        packed.sizes[part] = parts[part]->size;
        buffer_append(batch, parts[part]->bytes, parts[part]->size);
    }
    memcpy(batch->bytes + start, &packed, sizeof packed);
}

static struct packed_game unpack(struct reader *batch, struct sql_value parts[PART_COUNT])
{
    struct packed_game packed;
    memcpy(&packed, get_bytes(batch, sizeof packed), sizeof packed);
    for (int part = 0; part < PART_COUNT; part++)
        parts[part] = SQL_BLOB(get_bytes(batch, packed.sizes[part]), packed.sizes[part]);
    return packed;
}

int games_store(struct database *database, const struct buffer *batch, bool trust_faults)
{
    sqlite3_stmt *add_game = database_query(
        database, "INSERT OR IGNORE INTO games VALUES (?, ?, ?, nullif(?, -1), ?)", NULL);
    sqlite3_stmt *add_replay =
        database_query(database, "INSERT OR IGNORE INTO replays VALUES (?, ?, ?)", NULL);
    sqlite3_stmt *add_opening =
        database_query(database, "INSERT OR IGNORE INTO openings VALUES (?, ?)", NULL);
    int count = 0;
    for (struct reader rest = reader_of(batch->bytes, batch->size); reader_left(&rest); count++) {
        struct sql_value parts[PART_COUNT];
        struct packed_game game = unpack(&rest, parts);
        if (game.sizes[PART_OPENING] > 0)
            database_rerun(database, add_opening,
                           SQL_VALUES(SQL_INT(game.rotation), parts[PART_OPENING]));
        if (game.has_faults && !trust_faults)
            continue;
        database_rerun(database, add_game,
                       SQL_VALUES(SQL_INT(game.number), SQL_INT(game.rotation), SQL_INT(game.turns),
                                  SQL_INT(game.winner), parts[PART_SEATS]));
        database_rerun(database, add_replay,
                       SQL_VALUES(SQL_INT(game.number), parts[PART_HEAD], parts[PART_DELTAS]));
    }
    sqlite3_finalize(add_game);
    sqlite3_finalize(add_replay);
    sqlite3_finalize(add_opening);
    return count;
}

struct game_cursor games_after(struct database *database, const struct manifest *manifest, int game)
{
    return (struct game_cursor){
        database, manifest,
        database_query(database,
                       "SELECT number, rotation, turns, seats FROM games "
                       "WHERE number > ? AND number <= ? ORDER BY number",
                       SQL_VALUES(SQL_INT(game), SQL_INT(manifest->games)))};
}

bool games_next(struct game_cursor *cursor, struct result *result)
{
    struct database *database = cursor->database;
    const struct manifest *manifest = cursor->manifest;
    if (!database_next(database, cursor->query))
        return false;
    result->game = database_int(database, cursor->query, 0, 1, manifest->games);
    result->rotation = database_int(database, cursor->query, 1, 0, INT_MAX);
    result->turns = database_int(database, cursor->query, 2, 0, INT_MAX);
    result->slots = manifest->format.slots;
    if (!result_decode_seats(database_blob(cursor->query, 3), manifest->bots.count, result))
        database_mark_damaged(database);
    return !database->failed;
}

void games_close(struct game_cursor *cursor)
{
    sqlite3_finalize(cursor->query);
}

int games_count(struct database *database)
{
    return (int)database_run(database, "SELECT count(*) FROM games", NULL);
}

struct game_set games_stored(struct database *database, const struct manifest *manifest)
{
    struct game_set stored = game_set_new(manifest->games);
    sqlite3_stmt *query = database_query(database, "SELECT number FROM games", NULL);
    while (database_next(database, query))
        game_set_add(stored, database_int(database, query, 0, 1, manifest->games));
    sqlite3_finalize(query);
    return stored;
}

void games_forget(struct database *database, const struct manifest *manifest, int bot)
{
    sqlite3_stmt *drop_game = database_query(database, "DELETE FROM games WHERE number = ?", NULL);
    sqlite3_stmt *drop_replay =
        database_query(database, "DELETE FROM replays WHERE game = ?", NULL);
    struct game_cursor cursor = games_after(database, manifest, 0);
    for (struct result result; games_next(&cursor, &result);) {
        if (result_slot_of(&result, bot) < 0)
            continue;
        database_rerun(database, drop_game, SQL_VALUES(SQL_INT(result.game)));
        database_rerun(database, drop_replay, SQL_VALUES(SQL_INT(result.game)));
    }
    games_close(&cursor);
    sqlite3_finalize(drop_game);
    sqlite3_finalize(drop_replay);
}

void games_forget_after(struct database *database, int game)
{
    database_run(database, "DELETE FROM games WHERE number > ?", SQL_VALUES(SQL_INT(game)));
    database_run(database, "DELETE FROM replays WHERE game > ?", SQL_VALUES(SQL_INT(game)));
}
