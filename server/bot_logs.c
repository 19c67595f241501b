#include "server/bot_logs.h"

#include <stdio.h>

#include "common/base/alloc.h"
#include "common/os/file.h"
#include "server/seats/spec.h"

struct bot_log *bot_logs_find(struct list *logs, struct platform *platform, const char *name)
{
    FOR_EACH_NODE (node, logs) {
        struct bot_log *log = CONTAINER_OF(node, struct bot_log, node);
        if (strcmp(log->name, name) == 0)
            return log;
    }
    struct bot_log *log = xcalloc(1, sizeof *log);
    log->platform = platform;
    snprintf(log->name, sizeof log->name, "%s", name);
    list_append(logs, &log->node);
    return log;
}

void bot_logs_free(struct list *logs)
{
    FOR_EACH_NODE (node, logs)
        free(CONTAINER_OF(node, struct bot_log, node));
    *logs = (struct list){0};
}

/* A name holds no slash: it is typed from a few safe characters, or is a file's or a host's. */
static char *path_of(const struct bot_log *log, struct error *error)
{
    char *name = xformat("bot-logs/%s.log", log->name);
    char *path = file_state_path(name, error);
    free(name);
    return path;
}

void bot_logs_write(void *log, const char *bytes, size_t size)
{
    struct bot_log *kept = log;
    size_t room = STDERR_BYTES_MAX - kept->size;
    if (room == 0)
        return;
    struct error error;
    char *path = path_of(kept, &error);
    FILE *file = path ? fopen(path, kept->size ? "ab" : "wb") : NULL;
    if (kept->size == 0)
        platform_log(kept->platform, "%s writes to standard error, which %s %s", kept->name,
                     file ? "is kept in" : "cannot be kept in", path ? path : "the state folder");
    size = size < room ? size : room;
    kept->size += size;
    if (file) {
        fwrite(bytes, 1, size, file);
        fclose(file);
    }
    free(path);
}
