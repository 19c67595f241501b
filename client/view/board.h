/* The board in its frame, with a camera that follows the viewer's snake. */
#pragma once

#include "client/view/game_view.h"

/* Where the board was drawn. */
struct board {
    struct rect frame; /* on the canvas */
    struct rect cells; /* those in sight */
    bool small;        /* a cell is one column by half a row */
    bool scrolls;
    int followed; /* the snake */
};

/* What the whole board takes, with its frame. */
struct rect board_size(const struct game_view *view, const struct world *world);

/* Draws it in the middle of the canvas. The mirror must have a world. */
struct board board_draw(struct game_view *view, const struct game_scene *scene,
                        const struct canvas *canvas);

/* The same, but where it scrolls, players who share the keyboard get a part each, side by side.
 * Returns the number of parts. */
int board_draw_for_each_player(struct game_view *view, const struct game_scene *scene,
                               const struct canvas *canvas, struct board boards[OWN_SNAKES_MAX]);

/* Where a snake's head is on the canvas; perhaps outside the frame. */
struct rect board_head(const struct board *board, const struct game_scene *scene, int snake);
