/* A rectangle of character cells to draw on, by columns, with the origin at the top left.
 *
 * A screen draws everything on each frame, and the terminal sends only what changed. Drawing is
 * clipped, so any position is safe. Text is UTF-8 and is cleaned as it is drawn. In the ASCII look,
 * lines, arrows and dots become their nearest ASCII, so most callers need no second spelling. */
#pragma once

#include "client/terminal/look.h"

enum {
    TILE_CHARACTERS_MAX = 4, /* a letter and its marks */
    CANVAS_TEXT_SIZE = 1024, /* formatted text is cut here */
};

struct tile {
    int32_t characters[TILE_CHARACTERS_MAX]; /* zero-filled; none in a wide one's second column */
    struct pen pen;
    uint8_t columns; /* 1 or 2, and 0 in that second column */
};

struct rect {
    int x, y, width, height;
};

/* A window onto tiles that someone else owns. */
struct canvas {
    struct tile *tiles;
    int stride;
    int width, height;
    const struct look *look;
};

static inline struct tile *canvas_tile(const struct canvas *canvas, int x, int y)
{
    return &canvas->tiles[y * canvas->stride + x];
}

/* Part of a canvas, with its own origin and clipping. What lies outside the whole is cut off. */
struct canvas canvas_part(const struct canvas *canvas, struct rect rect);

/* A rectangle of that size in the middle, or as much of it as fits. */
struct rect canvas_middle(const struct canvas *canvas, int width, int height);

/* One narrow character of the program's own, which is not cleaned. */
void canvas_put(const struct canvas *canvas, int x, int y, struct pen pen, int32_t character);

/* Fills a rectangle with one narrow character. */
void canvas_fill(const struct canvas *canvas, struct rect rect, struct pen pen, const char *glyph);
void canvas_clear(const struct canvas *canvas);

/* These return the column after the text. */
int canvas_text(const struct canvas *canvas, int x, int y, struct pen pen, const char *text);
int canvas_printf(const struct canvas *canvas, int x, int y, struct pen pen, const char *format,
                  ...) PRINTF_LIKE(5, 6);

/* Text that ends just before column `right`. Returns the column where it starts. */
int canvas_right(const struct canvas *canvas, int right, int y, struct pen pen, const char *format,
                 ...) PRINTF_LIKE(5, 6);
void canvas_centre(const struct canvas *canvas, int y, struct pen pen, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Text within `columns`, ending in an ellipsis if it had to be cut. Returns the column after it. */
int canvas_fit(const struct canvas *canvas, int x, int y, int columns, struct pen pen,
               const char *text);

/* Text broken at spaces and newlines to the canvas's width, from row `y`. Returns the next row, so
 * a canvas with no height measures it. */
int canvas_wrap(const struct canvas *canvas, int y, struct pen pen, const char *text);

/* Clears a rectangle and frames it; the title may be NULL. Returns the inside, less a column of
 * margin at each side: 4 columns and 2 rows smaller. */
struct canvas canvas_box(const struct canvas *canvas, struct rect rect, const char *title);

/* A key, and what it does. Lists end with a zeroed one. */
struct hint {
    const char *keys;
    const char *action;
};

/* As many whole hints as fit on the row. Returns the column after them. */
int canvas_hints(const struct canvas *canvas, int x, int y, const struct hint *hints);
