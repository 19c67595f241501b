/* A shell command on the loop, with pipes to its standard streams and a keeper (keeper.h).
 *
 * Events come from the loop, or from inside child_poll; never from inside another call here. A
 * handler may close the child. */
#pragma once

#include <uv.h>

#include "common/base/error.h"

struct child;

struct child_events {
    void (*on_output)(void *context, const char *bytes, size_t size);
    void (*on_errors)(void *context, const char *bytes, size_t size); /* may be NULL */

    /* After all its output. `how` reads like "exited with status 1: LAST LINE OF STANDARD ERROR".
     */
    void (*on_exit)(void *context, const char *how);
    void *context;
};

struct child *child_start(uv_loop_t *loop, const char *command, struct child_events events,
                          struct error *error);

/* Never blocks: what the pipe will not take is queued, so the caller must watch the backlog. */
void child_write(struct child *child, const void *bytes, size_t size);
size_t child_backlog(const struct child *child);

/* Whether the pipe to it is empty. Where the system cannot tell, false. */
bool child_has_read_all(const struct child *child);

/* Ends its input, once the backlog is written. */
void child_end_input(struct child *child);

/* Delivers the output that is waiting, without a turn of the loop. */
void child_poll(struct child *child);

/* Ends its input, and kills whatever still runs after `grace_ms`. No event follows, but for the
 * standard error that is already waiting. The loop stays alive until all its processes are gone. */
void child_close(struct child *child, int grace_ms);
