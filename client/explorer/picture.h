/* Draws a study's maze and table, scrolled to keep a cursor in sight. */
#pragma once

#include "client/explorer/study.h"
#include "client/terminal/canvas.h"

/* Zeroed, it shows hop counts, with the cursor at the top left. */
struct picture {
    int cursor_x, cursor_y;
    bool shows_arrows;
    int left, top; /* the first cell in sight */
    int rows;      /* in sight when it was last drawn */
};

void picture_draw(struct picture *picture, const struct study *study, const struct canvas *canvas);

/* Moves the cursor there, or as near as the maze allows. */
void picture_move(struct picture *picture, const struct grid *grid, int x, int y);

static inline cell_t picture_cursor(const struct picture *picture, const struct grid *grid)
{
    return grid_cell(grid, picture->cursor_x, picture->cursor_y);
}
