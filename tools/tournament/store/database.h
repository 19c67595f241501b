/* A result file as an SQLite database (schema.sql).
 *
 * The first failure sticks: later statements do nothing and yield no rows, so a caller checks once,
 * with database_check or database_commit. One thread at a time may use a database. */
#pragma once

#include <sqlite3.h>

#include "common/base/error.h"
#include "common/wire/bytes.h"

enum {
    DATABASE_VERSION = 1
};

/* Zeroed, it is closed. */
struct database {
    sqlite3 *sqlite;
    const char *path; /* borrowed */
    bool failed;
    struct error failure;
};

/* Whether the file starts as a result file does. Not to be asked while it is open. */
bool database_recognises(const char *path);

/* Both refuse any other kind of file without touching it. The second takes a missing or empty file
 * too, and begins a transaction; `is_new` says that it has just added the tables. */
bool database_open(struct database *database, const char *path, struct error *error);
bool database_create(struct database *database, const char *path, bool *is_new,
                     struct error *error);

/* Rolls back whatever was not committed. */
void database_close(struct database *database);

struct sql_value {
    int type; /* SQLITE_INTEGER and so on; 0 ends a list */
    int64_t number;
    const void *bytes; /* borrowed until the statement is done */
};

#define SQL_VALUES(...) ((const struct sql_value[]){__VA_ARGS__, {0}})
#define SQL_INT(number) ((struct sql_value){SQLITE_INTEGER, (int64_t)(number)})
#define SQL_TEXT(text) ((struct sql_value){SQLITE_TEXT, -1, text})
#define SQL_BLOB(bytes, size) ((struct sql_value){SQLITE_BLOB, (int64_t)(size), bytes})

/* A statement with its `values` bound, which may be NULL. Release it with sqlite3_finalize. */
sqlite3_stmt *database_query(struct database *database, const char *sql,
                             const struct sql_value *values);

/* Moves to the next row; false after the last. */
bool database_next(struct database *database, sqlite3_stmt *query);

/* Runs a statement once and returns the number in its first column, or 0 if it has no row. */
int64_t database_run(struct database *database, const char *sql, const struct sql_value *values);

/* Runs a kept statement with new values. */
void database_rerun(struct database *database, sqlite3_stmt *statement,
                    const struct sql_value *values);

/* Columns of the current row. A number out of range marks the file as damaged and yields `low`;
 * text is cleaned (text.h) and is to be freed. */
int database_int(struct database *database, sqlite3_stmt *query, int column, int low, int high);
char *database_text(sqlite3_stmt *query, int column);
struct reader database_blob(sqlite3_stmt *query, int column);

void database_mark_damaged(struct database *database);
bool database_check(const struct database *database, struct error *error);

void database_begin(struct database *database);
bool database_commit(struct database *database, struct error *error);
