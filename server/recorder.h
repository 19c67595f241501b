/* Recorded matches, one replay file each, in a folder that is kept under a cap by deleting the
 * oldest. All disk work happens in jobs, so a slow disk delays no tick. A failure is logged, and
 * costs only the recording. */
#pragma once

#include "common/maze/maze.h"
#include "server/platform.h"

struct recorder;
struct recording;

/* The folder must exist, and its name end in '/'. */
struct recorder *recorder_open(struct platform *platform, const char *folder, uint64_t bytes_max);

/* Its recordings must be closed first. What they hold is still written. */
void recorder_close(struct recorder *recorder);

struct recording *recording_open(struct recorder *recorder, const char *room_name);

/* Goes just before each round's keyframe. */
void recording_begin_round(struct recording *recording, uint64_t seed, const struct maze *maze);

/* Whole frames. A recording that reaches the cap, or a replay's limit, stops there. */
void recording_append(struct recording *recording, const uint8_t *frames, size_t size);

void recording_close(struct recording *recording, bool worth_keeping);
