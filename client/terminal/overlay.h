/* What the terminal shows over or in place of any screen. */
#pragma once

#include "client/terminal/canvas.h"

/* The list of keys, in as many columns as it takes. */
void overlay_help(const struct canvas *canvas, const struct hint *hints);

/* Says what size the window must be. */
void overlay_too_small(const struct canvas *canvas, int width_min, int height_min);
