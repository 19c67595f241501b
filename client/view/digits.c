#include "client/view/digits.h"

#include <stdio.h>

enum {
    DIGIT_COLUMNS = 4
};

/* Each row has all ten digits, with a column after each. */
static const wchar_t *const blocks[DIGITS_ROWS] = {
    L"█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
    L"█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
    L"▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
};

void digits_draw(const struct canvas *canvas, int y, struct pen pen, int number)
{
    char text[16];
    int count = snprintf(text, sizeof text, "%u", (unsigned)number);
    int width = count * DIGIT_COLUMNS - 1;
    if (canvas->look->glyphs == GLYPHS_ASCII || width > canvas->width) {
        canvas_centre(canvas, y + 1, PEN_BOLD(pen.ink), "%s", text);
        return;
    }
    for (int row = 0; row < DIGITS_ROWS; row++) {
        for (int x = 0; x < width; x++) {
            int digit = text[x / DIGIT_COLUMNS] - '0';
            canvas_put(canvas, (canvas->width - width) / 2 + x, y + row, pen,
                       blocks[row][digit * DIGIT_COLUMNS + x % DIGIT_COLUMNS]);
        }
    }
}
