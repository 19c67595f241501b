/* The feed on screen, and the row under the board that says what matters most just now. */
#pragma once

#include "client/view/board.h"

/* The latest lines that fit, wrapped, with the newest at the bottom. */
void news_draw_list(const struct feed *feed, const struct game_scene *scene,
                    const struct canvas *canvas, bool with_deaths);

void news_draw_typed(const struct field *typed, const struct canvas *row);

/* One row: why the viewer died, then fresh news, or else who is steering and the hints. Without
 * `with_feed`, the news is left to a side panel. */
void news_draw_row(const struct game_view *view, const struct game_scene *scene,
                   const struct board *board, const struct canvas *row, bool with_feed);
