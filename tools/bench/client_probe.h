/* The `hopsnake` beside this program, running on an 80x24 xterm-256color pseudo-terminal whose
 * output is collected. The waits run the loop. */
#pragma once

#include <uv.h>

#include "common/base/buffer.h"
#include "common/base/error.h"

struct probe {
    uv_loop_t *loop; /* NULL until started */
    uv_process_t process;
    uv_pipe_t master;
    uv_timer_t timer;
    int open_handles;
    bool has_ended;
    struct buffer output;
};

struct probe_usage {
    double cpu_seconds;
    double wakeups;
};

/* The arguments are words between spaces. Stop the probe whether or not this succeeds. */
bool probe_start(struct probe *probe, uv_loop_t *loop, const char *arguments, struct error *error);
void probe_stop(struct probe *probe);

bool probe_type(struct probe *probe, const char *keys, struct error *error);
void probe_wait(struct probe *probe, int duration_ms);

/* Until it writes anything; false if that takes too long. */
bool probe_await_more(struct probe *probe, int patience_ms);

/* Until the text has been written, in one piece. */
bool probe_await(struct probe *probe, const char *text, struct error *error);

/* How often the text has been written, from that offset in the output. */
int probe_count(const struct probe *probe, size_t offset, const char *text);

/* Of all its threads so far, as Linux tells it. */
bool probe_usage(const struct probe *probe, struct probe_usage *usage, struct error *error);
