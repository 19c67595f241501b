/* What each bot wrote to standard error, kept in the result file up to a cap. */
#pragma once

#include "tools/tournament/store/database.h"

enum {
    BOT_LOG_BYTES_MAX = 64 * 1024
};

/* Keeps as much as still fits. */
void bot_log_add(struct database *database, int bot, const struct buffer *text);

/* Appends it, as it was written. */
void bot_log_read(struct database *database, int bot, struct buffer *text);

void bot_log_forget(struct database *database, int bot);
