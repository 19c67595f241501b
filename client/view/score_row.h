/* The scores on one row, for a window with no room for a side panel. */
#pragma once

#include "client/view/scene.h"

/* People and then bots, or team by team. If not all fit, the viewer's own and the leaders. */
void score_row_draw(const struct game_scene *scene, const struct canvas *canvas);
