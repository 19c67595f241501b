/* Replays: verified, and then sought through as the viewer does. */
#include "client/replay/timeline.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct error error;
    struct replay replay;
    if (!replay_open(&replay, bytes, size, &error))
        return 0;
    struct replay_totals totals;
    replay_verify(replay, &totals, &error);

    static struct timeline timeline;
    if (timeline_open(&timeline, replay, &error)) {
        timeline_seek(&timeline, timeline.moments - 1);
        timeline_seek(&timeline, timeline.moments / 2);
        timeline_step(&timeline);
    }
    timeline_close(&timeline);
    return 0;
}
