/* A round among built-in bots and its stream, without a server: for tests of what reads streams. */
#pragma once

#include "common/wire/roster.h"
#include "server/match.h"

struct staged {
    struct setup setup;
    struct match match;
    struct roster roster; /* slot 0 is Ada, a person, and the rest are bots */
    struct buffer stream; /* the frames so far; the caller may empty it */
};

/* The stream starts with a roster in PHASE_PLAYING and a keyframe. */
struct staged *staged_open(struct setup_request request, uint64_t seed);
void staged_step(struct staged *staged);
void staged_close(struct staged *staged);
