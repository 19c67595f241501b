/* Writes log lines, each with the time, from the thread pool. A terminal that is held with Ctrl-S
 * or a pipe that nobody reads then costs log lines, but never stops a game. */
#pragma once

#include <uv.h>

#include "common/base/buffer.h"

enum {
    LOG_BACKLOG_BYTES_MAX = 1 << 20
};

/* Zeroed but for `loop` and `descriptor`, it is ready. It needs no closing, but must stay in place
 * until the loop has run out. */
struct log_writer {
    uv_loop_t *loop;
    int descriptor;
    uv_fs_t request;
    struct buffer writing, waiting;
    long dropped;
};

/* `writer` is a log_writer; the signature is that of a log callback. */
void log_writer_add(void *writer, const char *line);
