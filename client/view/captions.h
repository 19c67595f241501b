/* The round, the clock, alerts and the ping. They are set into the board's frame, since 80x24 has
 * no other room for them. */
#pragma once

#include "client/view/game_view.h"

/* The canvas is the board with its frame. */
void captions_draw(const struct game_view *view, const struct game_scene *scene, int followed,
                   const struct canvas *frame);
