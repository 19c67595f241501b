#include "tools/tournament/store/manifest.h"

#include <limits.h>

#include "common/base/alloc.h"

static void load_settings(struct settings *settings, struct database *database)
{
    sqlite3_stmt *query =
        database_query(database, "SELECT name, value FROM settings ORDER BY rowid LIMIT ?",
                       SQL_VALUES(SQL_INT(SETTINGS_MAX)));
    while (database_next(database, query)) {
        char *name = database_text(query, 0);
        char *value = database_text(query, 1);
        settings_add(settings, name, "%s", value);
        free(name);
        free(value);
    }
    sqlite3_finalize(query);
}

static void save_settings(const struct settings *settings, struct database *database)
{
    database_run(database, "DELETE FROM settings", NULL);
    for (int i = 0; i < settings->count; i++)
        database_run(
            database, "INSERT INTO settings VALUES (?, ?)",
            SQL_VALUES(SQL_TEXT(settings->rows[i].name), SQL_TEXT(settings->rows[i].value)));
}

static void load_plan(struct manifest *manifest, struct database *database)
{
    struct format *format = &manifest->format;
    sqlite3_stmt *query = database_query(
        database, "SELECT slots, maps, rotations, games, sprt_elo, shards, shard FROM plan", NULL);
    if (database_next(database, query)) {
        format->slots = database_int(database, query, 0, PAIRING_SLOTS_MIN, PAIRING_SLOTS_MAX);
        format->map_count = database_int(database, query, 1, 1, INT_MAX);
        format->rotations = database_int(database, query, 2, 1, PLAN_GAMES_MAX);
        manifest->games = database_int(database, query, 3, 1, PLAN_GAMES_MAX);
        format->sprt_elo = database_int(database, query, 4, 0, INT_MAX);
        format->shards = database_int(database, query, 5, 1, PLAN_SHARDS_MAX);
        format->shard = database_int(database, query, 6, 1, format->shards);
    } else {
        database_mark_damaged(database);
    }
    sqlite3_finalize(query);
}

static void save_plan(const struct manifest *manifest, struct database *database)
{
    const struct format *format = &manifest->format;
    database_run(database, "DELETE FROM plan", NULL);
    database_run(database, "INSERT INTO plan VALUES (?, ?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_INT(format->slots), SQL_INT(format->map_count),
                            SQL_INT(format->rotations), SQL_INT(manifest->games),
                            SQL_INT(format->sprt_elo), SQL_INT(format->shard),
                            SQL_INT(format->shards)));
}

/* The query yields name, spec, problem, fingerprint and wave. */
static void load_field(struct field *field, struct database *database, const char *sql)
{
    sqlite3_stmt *query = database_query(database, sql, NULL);
    while (database_next(database, query)) {
        char *name = database_text(query, 0);
        char *spec = database_text(query, 1);
        struct entrant *entrant = field_add(field, name, spec, &(struct error){0});
        if (entrant) {
            bool has_problem = sqlite3_column_type(query, 2) != SQLITE_NULL;
            entrant->problem = has_problem ? database_text(query, 2) : NULL;
            entrant->fingerprint = (uint64_t)sqlite3_column_int64(query, 3);
            entrant->wave = database_int(database, query, 4, 0, ENTRANTS_MAX);
        } else {
            database_mark_damaged(database);
        }
        free(name);
        free(spec);
    }
    sqlite3_finalize(query);
}

static void save_fields(const struct manifest *manifest, struct database *database)
{
    for (int i = 0; i < manifest->bots.count; i++) {
        const struct entrant *bot = &manifest->bots.entrants[i];
        database_run(database, "REPLACE INTO bots VALUES (?, ?, ?, ?, ?)",
                     SQL_VALUES(SQL_INT(i), SQL_TEXT(bot->name), SQL_TEXT(bot->spec),
                                SQL_INT(bot->fingerprint), SQL_INT(bot->wave)));
    }
    database_run(database, "DELETE FROM left_out", NULL);
    for (int i = 0; i < manifest->left_out.count; i++) {
        const struct entrant *bot = &manifest->left_out.entrants[i];
        database_run(database, "INSERT INTO left_out VALUES (?, ?, ?)",
                     SQL_VALUES(SQL_TEXT(bot->name), SQL_TEXT(bot->spec), SQL_TEXT(bot->problem)));
    }
}

static bool first_wave_fills_a_game(const struct manifest *manifest)
{
    int slots = manifest->format.slots;
    for (int i = 0; i < slots; i++)
        if (manifest->bots.entrants[i].wave != 0)
            return false;
    return manifest->bots.count >= slots;
}

void manifest_load(struct manifest *manifest, struct database *database)
{
    load_settings(&manifest->settings, database);
    load_plan(manifest, database);
    load_field(&manifest->bots, database,
               "SELECT name, spec, NULL, fingerprint, wave FROM bots ORDER BY number");
    load_field(&manifest->left_out, database,
               "SELECT name, spec, coalesce(problem, ''), 0, 0 FROM left_out");
    if (!first_wave_fills_a_game(manifest))
        database_mark_damaged(database);
}

void manifest_save(const struct manifest *manifest, struct database *database)
{
    save_settings(&manifest->settings, database);
    save_plan(manifest, database);
    save_fields(manifest, database);
}

static bool has_all_of(const struct field *field, const struct field *other, const char *where,
                       struct error *error)
{
    for (int i = 0; i < other->count; i++)
        if (field_find(field, other->entrants[i].name) < 0)
            return error_input(error, "the bot %s is missing %s", other->entrants[i].name, where);
    return true;
}

static bool same_bots(const struct field *there, const struct field *here, struct error *error)
{
    if (!has_all_of(here, there, "here", error) || !has_all_of(there, here, "there", error))
        return false;
    for (int i = 0; i < max_int(here->count, there->count); i++) {
        const struct entrant *theirs = &there->entrants[i];
        const struct entrant *ours = &here->entrants[i];
        if (strcmp(theirs->name, ours->name) != 0 || theirs->wave != ours->wave)
            return error_input(error, "its bots entered in another order");
        if (theirs->fingerprint != ours->fingerprint)
            return error_input(error, "it has another version of the bot %s", ours->name);
    }
    return true;
}

bool manifest_is_sibling(const struct manifest *there, const struct manifest *here,
                         struct error *error)
{
    if (!settings_agree(&there->settings, &here->settings, error))
        return false;
    if (there->format.shards != here->format.shards)
        return error_input(error, "it is one of %d shards, not of %d", here->format.shards,
                           there->format.shards);
    return same_bots(&there->bots, &here->bots, error);
}

void manifest_free(struct manifest *manifest)
{
    settings_free(&manifest->settings);
    field_free(&manifest->bots);
    field_free(&manifest->left_out);
}
