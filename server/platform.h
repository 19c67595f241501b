/* All that a server asks of the world outside it. runtime.h provides this on a libuv loop, and the
 * simulation on a virtual clock. */
#pragma once

#include "common/base/util.h"

enum {
    US_PER_MS = 1000,
    US_PER_SECOND = 1000000
};

#define NEVER UINT64_MAX

struct bot_spec;

/* Work for another thread. It must stay in place until `done`, which runs on the server's. */
struct job {
    void (*work)(struct job *job);
    void (*done)(struct job *job);
};

/* It outlives the server's last job. */
struct platform {
    uint64_t (*now_us)(struct platform *platform); /* above 0; any thread may ask */

    /* Asks for server_run_due at this time or NEVER, in place of the last request. */
    void (*wake_at)(struct platform *platform, uint64_t time_us);

    void (*fill_secret)(struct platform *platform, void *bytes, size_t size);
    void (*run_job)(struct platform *platform, struct job *job);
    struct seat *(*open_outside_bot)(struct platform *platform, const struct bot_spec *spec,
                                     int move_ms);
    void (*write_log)(struct platform *platform, const char *line);
};

static inline uint64_t platform_now_us(struct platform *platform)
{
    return platform->now_us(platform);
}

/* Logs an event as one line that is safe to show. */
void platform_log(struct platform *platform, const char *format, ...) PRINTF_LIKE(2, 3);
