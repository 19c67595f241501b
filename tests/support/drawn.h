/* Positions drawn as text, with the rows joined by newlines.
 *
 * `A` to `D` are the heads of snakes 0 to 3. Each of `^ < > v` is a piece of body, and points to
 * the next piece towards its head. `$` is food, `#` a wall and `!` a hazard. */
#pragma once

#include "common/game/world.h"

/* Resets a zeroed or used world to the drawing, under the named rules. */
void drawn_world(struct world *world, const char *rules, const char *drawing);
