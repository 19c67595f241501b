/* A whole replay as a line, with the current moment, its deaths and the starts of its rounds. */
#pragma once

#include "client/replay/timeline.h"
#include "client/terminal/canvas.h"

/* Across the canvas's first row. */
void track_draw(const struct timeline *timeline, const struct canvas *track);
