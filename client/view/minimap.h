/* The whole of a board that scrolls, in a few characters: the part in sight, and every head. */
#pragma once

#include "client/view/board.h"

/* The size, frame included, that keeps the board's shape within these limits. */
struct rect minimap_size(const struct grid *grid, int columns_max, int rows_max);

void minimap_draw(const struct game_scene *scene, const struct board *board,
                  const struct canvas *canvas, struct rect rect);
