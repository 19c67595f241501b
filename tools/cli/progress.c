#include "tools/cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>
#include <uv.h>

enum {
    PATIENCE_NS = 250000000,
    REDRAW_NS = 100000000,
    BAR_COLUMNS = 24
};

struct progress progress_start(const char *unit, int64_t total)
{
    return (struct progress){
        .unit = unit,
        .total = total,
        .started_ns = uv_hrtime(),
        .enabled = isatty(STDERR_FILENO) && total > 0,
    };
}

static void draw(const struct progress *progress, int64_t done, uint64_t elapsed_ns)
{
    char bar[BAR_COLUMNS + 1] = "";
    for (int i = 0; i < BAR_COLUMNS; i++)
        bar[i] = i < done * BAR_COLUMNS / progress->total ? '#' : '.';
    char left[32] = "";
    if (done > 0) {
        long seconds = (long)((double)elapsed_ns / 1e9 / done * (progress->total - done)) + 1;
        snprintf(left, sizeof left, ", %ld:%02ld left", seconds / 60, seconds % 60);
    }
    fprintf(stderr, "\r[%s] %" PRId64 "/%" PRId64 " %s%s\033[K", bar, done, progress->total,
            progress->unit, left);
}

void progress_update(struct progress *progress, int64_t done)
{
    if (!progress->enabled)
        return;
    uint64_t now_ns = uv_hrtime();
    if (now_ns - progress->started_ns < PATIENCE_NS || now_ns - progress->drawn_ns < REDRAW_NS)
        return;
    draw(progress, done, now_ns - progress->started_ns);
    progress->drawn_ns = now_ns;
    progress->drawn = true;
}

void progress_clear(struct progress *progress)
{
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}
