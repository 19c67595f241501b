/* A list with a cursor: its keys, its scrolling and the look of its rows. */
#pragma once

#include "client/terminal/canvas.h"

/* Moves a cursor round `count` rows, if the key is an arrow, Tab or a page key that does. */
bool list_move(int key, int *row, int count);

struct list_span {
    int first, end;
};

/* The rows to show of a list that scrolls to keep its cursor in the middle. */
struct list_span list_in_view(int row, int count, int visible);

struct pen list_pen(bool has_cursor);

/* A row `columns` wide. The cursor is a pointer and a bar, so it needs no colour. */
void list_draw_row(const struct canvas *canvas, int y, int columns, const char *text,
                   bool has_cursor);
