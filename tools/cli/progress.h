/* A progress bar on standard error, drawn only on a terminal and only once a job feels slow. */
#pragma once

#include "common/base/util.h"

struct progress {
    const char *unit; /* such as "games" */
    int64_t total;
    uint64_t started_ns, drawn_ns;
    bool enabled, drawn;
};

struct progress progress_start(const char *unit, int64_t total);

/* Cheap enough to call often, from one thread. */
void progress_update(struct progress *progress, int64_t done);

/* Erases the bar: before other output, and at the end. */
void progress_clear(struct progress *progress);
