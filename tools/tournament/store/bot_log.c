#include "tools/tournament/store/bot_log.h"

void bot_log_add(struct database *database, int bot, const struct buffer *text)
{
    struct buffer kept = {0};
    bot_log_read(database, bot, &kept);
    if (kept.size < BOT_LOG_BYTES_MAX) {
        size_t room = BOT_LOG_BYTES_MAX - kept.size;
        buffer_append(&kept, text->bytes, text->size < room ? text->size : room);
        database_run(database, "REPLACE INTO stderr VALUES (?, ?)",
                     SQL_VALUES(SQL_INT(bot), SQL_BLOB(kept.bytes, kept.size)));
    }
    buffer_free(&kept);
}

void bot_log_read(struct database *database, int bot, struct buffer *text)
{
    sqlite3_stmt *query = database_query(database, "SELECT bytes FROM stderr WHERE bot = ?",
                                         SQL_VALUES(SQL_INT(bot)));
    if (database_next(database, query)) {
        struct reader bytes = database_blob(query, 0);
        buffer_append(text, bytes.at, reader_left(&bytes));
    }
    sqlite3_finalize(query);
}

void bot_log_forget(struct database *database, int bot)
{
    database_run(database, "DELETE FROM stderr WHERE bot = ?", SQL_VALUES(SQL_INT(bot)));
}
