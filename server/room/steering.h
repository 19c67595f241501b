/* What a guest's keys ask of its room. A guest can steer only the snake in its own slot, by one
 * queued turn a tick, and only a local game can be paused or sped up. */
#pragma once

#include "server/room/room.h"

/* Ignores a request that does not apply. Returns whether the room needs a review. */
bool steering_obey(struct guest *guest, const struct message *request);
