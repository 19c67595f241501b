/* A whole world on the wire. It carries the walls, never the seed. */
#pragma once

#include "common/game/world.h"
#include "common/wire/bytes.h"

enum {
    KEYFRAME_BYTES_MAX = 32 << 20
};

/* Appends as many FRAME_KEYFRAME_PARTs as it takes, then a FRAME_KEYFRAME. */
void keyframe_encode(struct buffer *out, const struct world *world);

/* Reads the bodies of those frames, joined. After a failure the world must be reset. */
bool keyframe_decode(struct reader *bodies, struct world *world);
