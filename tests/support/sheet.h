/* A canvas in memory, to draw on and read back without a terminal. */
#pragma once

#include "client/terminal/canvas.h"
#include "common/base/buffer.h"

struct sheet {
    struct canvas canvas;
    struct look look;
    struct buffer text;
};

/* It starts blank. */
struct sheet *sheet_open(int width, int height, struct look look);
void sheet_close(struct sheet *sheet);

/* In UTF-8, each row ended by a newline; valid until the next call. Fails the test if a row does
 * not fill exactly its columns. */
const char *sheet_text(struct sheet *sheet);
