#include "client/menu/logo.h"

/* Two pixels to a character cell. A digit is a snake's ink, and `$` is food. */
static const char pixels[2 * LOGO_ROWS][LOGO_COLUMNS + 1] = {
    "                                         ", "1                             0          ",
    "1                             0          ", "111   11  111   000 000   00  0  0  00   ",
    "1  1 1  1 1  1 0    0  0    0 0 0  0  0  ", "1  1 1  1 1  1  00  0  0  000 00   0000  ",
    "1  1 1  1 1  1    0 0  0 0  0 0 0  0     ", "1  1  11  111  000  0  0  000 0  0  000 $",
    "          1                              ", "          1                              ",
};

static const char lettering[LOGO_ROWS][LOGO_COLUMNS + 1] = {
    "                                         ", "       **********************@  $        ",
    "       *                                 ", "       *  h o p s n a k e                ",
    "   *****                                 ",
};

static void draw_pixels(const struct canvas *canvas, int x, int y, char upper, char lower)
{
    int pixel = upper != ' ' ? upper : lower;
    if (pixel == ' ')
        return;
    struct pen pen = PEN(pixel == '$' ? INK_FOOD : INK_SNAKE + pixel - '0');
    canvas_put(canvas, x, y, pen, upper == lower ? L'█' : upper != ' ' ? L'▀' : L'▄');
}

static void draw_letter(const struct canvas *canvas, int x, int y, char letter)
{
    enum ink ink = letter == '$' ? INK_FOOD : letter >= 'a' ? INK_PLAIN : INK_SNAKE;
    if (letter != ' ')
        canvas_put(canvas, x, y, PEN_BOLD(ink), letter);
}

void logo_draw(const struct canvas *canvas, int x, int y)
{
    for (int row = 0; row < LOGO_ROWS - 1; row++) {
        for (int column = 0; column < LOGO_COLUMNS; column++) {
            if (canvas->look->glyphs == GLYPHS_ASCII)
                draw_letter(canvas, x + column, y + row, lettering[row][column]);
            else
                draw_pixels(canvas, x + column, y + row, pixels[2 * row][column],
                            pixels[2 * row + 1][column]);
        }
    }
}
