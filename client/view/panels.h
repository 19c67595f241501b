/* What is laid over the board when play stops: the countdown, the pause, the summary of a round,
 * the podium, and the end of a solo game. */
#pragma once

#include "client/view/board.h"

enum {
    PANELS_COLUMNS = 46 /* the widest */
};

/* Draws the one that the roster calls for, if any, on the canvas that the board was drawn on. */
void panels_draw(const struct game_scene *scene, const struct board *board,
                 const struct canvas *canvas);

/* Shows one of the viewer's snakes to them, during the countdown and just after a respawn. */
void panels_point_out(const struct game_scene *scene, const struct board *board,
                      const struct canvas *canvas, int own);
