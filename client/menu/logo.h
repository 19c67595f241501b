/* The program's name in large letters. */
#pragma once

#include "client/terminal/canvas.h"

enum {
    LOGO_COLUMNS = 41,
    LOGO_ROWS = 6 /* the last is blank */
};

void logo_draw(const struct canvas *canvas, int x, int y);
