/* One line of text being typed: a name, an address, a chat message. */
#pragma once

#include "client/terminal/canvas.h"

enum {
    FIELD_SIZE = 512
};

/* Zeroed, it is empty and takes as much as fits. */
struct field {
    char text[FIELD_SIZE];
    int cursor;      /* in bytes */
    int columns_max; /* 0 for no limit but the size */
};

void field_set(struct field *field, const char *text);

/* Letters, Backspace, Delete, Left, Right, Home, End, Ctrl-U and Ctrl-W. False for other keys. */
bool field_key(struct field *field, int key);

/* Draws it within `columns`, scrolled to show its cursor. */
void field_draw(const struct field *field, const struct canvas *canvas, int x, int y, int columns);
