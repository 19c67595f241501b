/* One turn on the wire: two bits for each snake that moved, then the events. */
#pragma once

#include "common/game/turn.h"
#include "common/wire/bytes.h"

/* Appends a FRAME_DELTA. */
void delta_encode(struct buffer *out, const struct turn *turn);

/* Reads a turn for turn_apply, given the snakes that were alive before it. */
bool delta_decode(struct reader *body, snake_set alive, struct turn *turn);

/* Appends a FRAME_CHECKSUM, by which a mirror notices that it has drifted. */
void checksum_encode(struct buffer *out, const struct world *world);
