#include "tests/support/recording.h"

#include "common/os/file.h"
#include "common/wire/keyframe.h"
#include "common/wire/replay.h"
#include "tests/support/check.h"
#include "tests/support/staged.h"

static void record_round(struct buffer *out, int round)
{
    struct staged *staged = staged_open((struct setup_request){.slots = 4}, (uint64_t)round);
    staged->roster.round = round;
    roster_encode(out, &staged->roster);
    replay_encode_seed(out, staged->match.seed, staged->match.spawner.maze);
    keyframe_encode(out, &staged->match.world);
    staged->stream.size = 0;
    while (!outcome_is_over(&staged->match.world))
        staged_step(staged);
    buffer_append(out, staged->stream.bytes, staged->stream.size);
    staged->roster.phase = PHASE_ROUND_OVER;
    roster_encode(out, &staged->roster);
    staged_close(staged);
}

void recording_make(struct buffer *out, int rounds)
{
    replay_encode_header(out);
    for (int round = 1; round <= rounds; round++)
        record_round(out, round);
}

void recording_write(const char *name, int rounds)
{
    struct error error;
    struct buffer bytes = {0};
    char *path = check_scratch_path(name);
    recording_make(&bytes, rounds);
    require(file_replace(path, bytes.bytes, bytes.size, 0600, &error));
    free(path);
    buffer_free(&bytes);
}
