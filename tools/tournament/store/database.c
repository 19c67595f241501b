#include "tools/tournament/store/database.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/base/text.h"

/* SQLite keeps an application's mark in the file's header, highest byte first. */
#define MARK "hops"
enum {
    MARK_NUMBER = 0x686f7073,
    MARK_OFFSET = 68,
    BUSY_TIMEOUT_MS = 120000, /* while another process reads or writes the same file */
};

static const char schema[] = {
#include "tools/tournament/store/schema.sql.inc"
};

static bool is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* Read without SQLite, which would recover or checkpoint another program's database. */
bool database_recognises(const char *path)
{
    static const char sqlite_magic[] = "SQLite format 3";
    char header[MARK_OFFSET + sizeof MARK - 1];
    FILE *file = is_regular_file(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    bool whole = fread(header, sizeof header, 1, file) == 1;
    fclose(file);
    return whole && memcmp(header, sqlite_magic, sizeof sqlite_magic) == 0 &&
           memcmp(header + MARK_OFFSET, MARK, sizeof MARK - 1) == 0;
}

void database_mark_damaged(struct database *database)
{
    if (!database->failed)
        error_set(&database->failure, true, "%s is damaged; use a backup, or play it again afresh",
                  database->path);
    database->failed = true;
}

static void note_status(struct database *database, int status)
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE || database->failed)
        return;
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
        database_mark_damaged(database);
        return;
    }
    bool from_system = status == SQLITE_IOERR || status == SQLITE_CANTOPEN;
    int cause = from_system ? sqlite3_system_errno(database->sqlite) : 0;
    error_set(&database->failure, status == SQLITE_CANTOPEN, "cannot use %s: %s", database->path,
              cause ? strerror(cause) : sqlite3_errstr(status));
    database->failed = true;
}

bool database_check(const struct database *database, struct error *error)
{
    if (database->failed)
        *error = database->failure;
    return !database->failed;
}

/* Even a reader opens it for writing if it may, to roll back what a killed run left half done. The
 * journal is SQLite's default one, which works on a cluster's shared disks and leaves one file. */
static void connect_to(struct database *database, const char *path, int flags)
{
    /* SQLite gives its own meaning to ":memory:" and "file:...". */
    char *plain_path = xformat("%s%s", path[0] == '/' ? "" : "./", path);
    *database = (struct database){.path = path};
    note_status(database,
                sqlite3_open_v2(plain_path, &database->sqlite,
                                flags | SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL));
    sqlite3_busy_timeout(database->sqlite, BUSY_TIMEOUT_MS);
    free(plain_path);
}

static bool check_version(struct database *database, struct error *error)
{
    int64_t version = database_run(database, "PRAGMA user_version", NULL);
    if (version > DATABASE_VERSION)
        return error_input(error, "%s is from a newer hopsnake; upgrade to read it",
                           database->path);
    return database_check(database, error);
}

bool database_open(struct database *database, const char *path, struct error *error)
{
    if (access(path, R_OK) != 0)
        return error_input(error, "cannot open %s: %s", path, strerror(errno));
    if (!database_recognises(path))
        return error_input(error, "%s is not a result file of `hopsnake tournament`", path);
    connect_to(database, path, 0);
    return check_version(database, error);
}

static void add_tables(struct database *database)
{
    char *script = xformat("PRAGMA application_id = %d; PRAGMA user_version = %d; %s", MARK_NUMBER,
                           DATABASE_VERSION, schema);
    note_status(database, sqlite3_exec(database->sqlite, script, NULL, NULL, NULL));
    free(script);
}

bool database_create(struct database *database, const char *path, bool *is_new, struct error *error)
{
    struct stat status;
    bool is_blank = stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0);
    if (!is_blank && !database_recognises(path))
        return error_input(error, "%s exists and is not a result file; choose another --out", path);
    connect_to(database, path, SQLITE_OPEN_CREATE);
    database_begin(database);
    *is_new = database_run(database, "SELECT count(*) FROM sqlite_master", NULL) == 0;
    if (*is_new && !database->failed)
        add_tables(database);
    return check_version(database, error);
}

/* After a full disk SQLite leaves its journal for the next read to roll back. That read is made
 * now, so that the file is whole by itself when it is moved to a larger disk. */
void database_close(struct database *database)
{
    if (database->sqlite && database->failed)
        sqlite3_exec(database->sqlite, "PRAGMA user_version", NULL, NULL, NULL);
    sqlite3_close_v2(database->sqlite);
    database->sqlite = NULL;
}

static int bind_value(sqlite3_stmt *statement, int index, struct sql_value value)
{
    switch (value.type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, index, value.number);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, index, value.bytes, -1, SQLITE_STATIC);
    default:
        return sqlite3_bind_blob64(statement, index, value.bytes, (uint64_t)value.number,
                                   SQLITE_STATIC);
    }
}

static void bind_values(struct database *database, sqlite3_stmt *statement,
                        const struct sql_value *values)
{
    for (int i = 0; values && values[i].type && !database->failed; i++)
        note_status(database, bind_value(statement, i + 1, values[i]));
}

sqlite3_stmt *database_query(struct database *database, const char *sql,
                             const struct sql_value *values)
{
    sqlite3_stmt *query = NULL;
    if (!database->failed)
        note_status(database, sqlite3_prepare_v2(database->sqlite, sql, -1, &query, NULL));
    bind_values(database, query, values);
    return query;
}

bool database_next(struct database *database, sqlite3_stmt *query)
{
    int status = database->failed ? SQLITE_DONE : sqlite3_step(query);
    note_status(database, status);
    return status == SQLITE_ROW;
}

int64_t database_run(struct database *database, const char *sql, const struct sql_value *values)
{
    sqlite3_stmt *query = database_query(database, sql, values);
    int64_t number = database_next(database, query) ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    return number;
}

void database_rerun(struct database *database, sqlite3_stmt *statement,
                    const struct sql_value *values)
{
    bind_values(database, statement, values);
    database_next(database, statement);
    sqlite3_reset(statement);
}

int database_int(struct database *database, sqlite3_stmt *query, int column, int low, int high)
{
    int64_t number = sqlite3_column_int64(query, column);
    if (number >= low && number <= high)
        return (int)number;
    database_mark_damaged(database);
    return low;
}

char *database_text(sqlite3_stmt *query, int column)
{
    const char *stored = (const char *)sqlite3_column_text(query, column);
    char *text = xstrdup(stored ? stored : "");
    if (stored)
        text_clean(text, strlen(stored) + 1, stored, INT_MAX);
    return text;
}

struct reader database_blob(sqlite3_stmt *query, int column)
{
    const void *bytes = sqlite3_column_blob(query, column);
    return reader_of(bytes, (size_t)sqlite3_column_bytes(query, column));
}

void database_begin(struct database *database)
{
    database_run(database, "BEGIN IMMEDIATE", NULL);
}

bool database_commit(struct database *database, struct error *error)
{
    database_run(database, "COMMIT", NULL);
    return database_check(database, error);
}
