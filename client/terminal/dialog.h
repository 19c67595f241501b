/* A box in the middle of a screen, with a few words and the keys that answer them. */
#pragma once

#include "client/terminal/canvas.h"

struct dialog {
    const char *title; /* may be NULL */
    const char *text;
    int spare_rows; /* between the text and the hints */
    const struct hint *hints;
};

/* Returns the spare rows. */
struct canvas dialog_draw(const struct canvas *canvas, struct dialog dialog);
