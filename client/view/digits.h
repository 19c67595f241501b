/* Numbers three rows tall, for the countdown and the solo score. */
#pragma once

#include "client/terminal/canvas.h"

enum {
    DIGITS_ROWS = 3
};

/* Draws a number that is not negative, in the middle of those rows of the canvas. */
void digits_draw(const struct canvas *canvas, int y, struct pen pen, int number);
