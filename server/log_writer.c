#include "server/log_writer.h"

#include <time.h>

static void write_waiting(struct log_writer *log);

static void on_written(uv_fs_t *request)
{
    struct log_writer *log = CONTAINER_OF(request, struct log_writer, request);
    uv_fs_req_cleanup(request);
    buffer_free(&log->writing);
    if (log->dropped > 0)
        buffer_printf(&log->waiting, "(%ld lines were dropped while the log was blocked)\n",
                      log->dropped);
    log->dropped = 0;
    write_waiting(log);
}

static void write_waiting(struct log_writer *log)
{
    if (log->writing.size > 0 || log->waiting.size == 0)
        return;
    log->writing = log->waiting;
    log->waiting = (struct buffer){0};
    uv_buf_t bytes = uv_buf_init((char *)log->writing.bytes, (unsigned)log->writing.size);
    uv_fs_write(log->loop, &log->request, log->descriptor, &bytes, 1, -1, on_written);
}

void log_writer_add(void *writer, const char *line)
{
    struct log_writer *log = writer;
    if (log->waiting.size > LOG_BACKLOG_BYTES_MAX) {
        log->dropped++;
        return;
    }
    char now[32];
    strftime(now, sizeof now, "%Y-%m-%d %H:%M:%S",
             localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    buffer_printf(&log->waiting, "%s %s\n", now, line);
    write_waiting(log);
}
