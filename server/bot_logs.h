/* What the programs in live rooms write to standard error, kept in the state folder as
 * bot-logs/NAME.log. A server's first write to a file replaces it, and it keeps STDERR_BYTES_MAX
 * for each name, however often that bot is seated. */
#pragma once

#include "common/base/list.h"
#include "common/base/text.h"
#include "server/platform.h"

struct bot_log {
    struct list_node node;
    struct platform *platform;
    char name[NAME_SIZE];
    size_t size;
};

/* The log for this name in `logs`, added if need be. It lasts until bot_logs_free. */
struct bot_log *bot_logs_find(struct list *logs, struct platform *platform, const char *name);
void bot_logs_free(struct list *logs);

/* `log` is a bot_log; the signature is that of a seat's `on_stderr`. */
void bot_logs_write(void *log, const char *bytes, size_t size);
