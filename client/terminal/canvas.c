#include "client/terminal/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/text.h"

/* Formats the arguments after `format` into the array `text`. */
#define FORMAT_INTO(text, format)                         \
    do {                                                  \
        va_list arguments;                                \
        va_start(arguments, format);                      \
        vsnprintf(text, sizeof(text), format, arguments); \
        va_end(arguments);                                \
    } while (0)

static const struct tile blank = {{' '}, {0}, 1};

struct canvas canvas_part(const struct canvas *canvas, struct rect rect)
{
    int left = clamp_int(rect.x, 0, canvas->width);
    int top = clamp_int(rect.y, 0, canvas->height);
    struct canvas part = *canvas;
    part.width = clamp_int(rect.x + rect.width, left, canvas->width) - left;
    part.height = clamp_int(rect.y + rect.height, top, canvas->height) - top;
    if (part.width > 0 && part.height > 0)
        part.tiles = canvas_tile(canvas, left, top);
    return part;
}

struct rect canvas_middle(const struct canvas *canvas, int width, int height)
{
    width = min_int(width, canvas->width);
    height = min_int(height, canvas->height);
    return (struct rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

/* Overwriting either half of a wide character erases the other, even outside this part. */
static void replace(struct tile *tile, struct tile with)
{
    if (tile->columns != 1)
        tile[tile->columns ? 1 : -1] = blank;
    *tile = with;
}

/* Returns the tile, or NULL if the character does not wholly fit. */
static struct tile *place(const struct canvas *canvas, int x, int y, struct pen pen,
                          int32_t character, int columns)
{
    if (x < 0 || x + columns > canvas->width || y < 0 || y >= canvas->height)
        return NULL;
    struct tile *tile = canvas_tile(canvas, x, y);
    if (columns == 2)
        replace(tile + 1, blank);
    replace(tile, (struct tile){{look_character(canvas->look, character)}, pen, (uint8_t)columns});
    if (columns == 2)
        tile[1] = (struct tile){{0}, pen, 0};
    return tile;
}

static void add_mark(struct tile *tile, int32_t mark)
{
    for (int index = 1; tile && index < TILE_CHARACTERS_MAX; index++) {
        if (!tile->characters[index]) {
            tile->characters[index] = mark;
            return;
        }
    }
}

/* Takes one character from clean text. */
static int32_t next_character(const char **text, int *columns)
{
    int32_t character = 0;
    char alone[5] = "";
    size_t size = (size_t)utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *columns = character < 0x80 ? 1 : text_columns(memcpy(alone, *text, size));
    *text += size;
    return character;
}

void canvas_put(const struct canvas *canvas, int x, int y, struct pen pen, int32_t character)
{
    place(canvas, x, y, pen, character, 1);
}

void canvas_fill(const struct canvas *canvas, struct rect rect, struct pen pen, const char *glyph)
{
    int columns = 0;
    int32_t character = look_character(canvas->look, next_character(&glyph, &columns));
    struct canvas part = canvas_part(canvas, rect);
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++)
            replace(canvas_tile(&part, x, y), (struct tile){{character}, pen, 1});
    }
}

void canvas_clear(const struct canvas *canvas)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, canvas->height}, PEN(INK_PLAIN), " ");
}

int canvas_text(const struct canvas *canvas, int x, int y, struct pen pen, const char *text)
{
    char clean[CANVAS_TEXT_SIZE];
    text_clean(clean, sizeof clean, text, sizeof clean);
    struct tile *letter = NULL;
    for (const char *at = clean; *at;) {
        int columns = 0;
        int32_t character = next_character(&at, &columns);
        if (columns == 0)
            add_mark(letter, character);
        else
            letter = place(canvas, x, y, pen, character, columns);
        x += columns;
    }
    return x;
}

int canvas_printf(const struct canvas *canvas, int x, int y, struct pen pen, const char *format,
                  ...)
{
    char text[CANVAS_TEXT_SIZE];
    FORMAT_INTO(text, format);
    return canvas_text(canvas, x, y, pen, text);
}

int canvas_right(const struct canvas *canvas, int right, int y, struct pen pen, const char *format,
                 ...)
{
    char text[CANVAS_TEXT_SIZE];
    FORMAT_INTO(text, format);
    int x = right - text_columns(text);
    canvas_text(canvas, x, y, pen, text);
    return x;
}

void canvas_centre(const struct canvas *canvas, int y, struct pen pen, const char *format, ...)
{
    char text[CANVAS_TEXT_SIZE];
    FORMAT_INTO(text, format);
    canvas_fit(canvas, max_int(0, (canvas->width - text_columns(text)) / 2), y, canvas->width, pen,
               text);
}

int canvas_fit(const struct canvas *canvas, int x, int y, int columns, struct pen pen,
               const char *text)
{
    char cut[CANVAS_TEXT_SIZE];
    if (text_clean(cut, sizeof cut, text, sizeof cut) <= columns)
        return canvas_text(canvas, x, y, pen, cut);
    if (columns <= 0)
        return x;
    text_clean(cut, sizeof cut, text, columns - 1);
    return canvas_text(canvas, canvas_text(canvas, x, y, pen, cut), y, pen, "…");
}

/* The bytes of clean text to put on a row: whole words if there are any, and never nothing. */
static size_t row_size(const char *text, int width)
{
    size_t words = 0;
    int used = 0;
    const char *at = text;
    while (*at) {
        size_t size = (size_t)(at - text);
        int columns = 0;
        if (next_character(&at, &columns) == ' ')
            words = size;
        used += columns;
        if (used > width && size > 0)
            return words ? words : size;
    }
    return (size_t)(at - text);
}

static int wrap_paragraph(const struct canvas *canvas, int y, struct pen pen, const char *text)
{
    char row[CANVAS_TEXT_SIZE];
    do {
        size_t size = row_size(text, canvas->width);
        snprintf(row, sizeof row, "%.*s", (int)size, text);
        canvas_text(canvas, 0, y++, pen, row);
        text += size + strspn(text + size, " ");
    } while (*text);
    return y;
}

int canvas_wrap(const struct canvas *canvas, int y, struct pen pen, const char *text)
{
    char paragraph[CANVAS_TEXT_SIZE], clean[CANVAS_TEXT_SIZE];
    while (*text) {
        size_t size = strcspn(text, "\n");
        snprintf(paragraph, sizeof paragraph, "%.*s", (int)size, text);
        text_clean(clean, sizeof clean, paragraph, sizeof clean);
        y = wrap_paragraph(canvas, y, pen, clean);
        text += size + (text[size] == '\n');
    }
    return y;
}

struct canvas canvas_box(const struct canvas *canvas, struct rect rect, const char *title)
{
    struct canvas box = canvas_part(canvas, rect);
    struct pen pen = PEN(INK_MUTED);
    int right = box.width - 1, bottom = box.height - 1;
    canvas_fill(&box, (struct rect){0, 0, box.width, box.height}, pen, "─");
    canvas_fill(&box, (struct rect){0, 1, box.width, bottom - 1}, pen, "│");
    canvas_fill(&box, (struct rect){1, 1, right - 1, bottom - 1}, PEN(INK_PLAIN), " ");
    canvas_put(&box, 0, 0, pen, L'╭');
    canvas_put(&box, right, 0, pen, L'╮');
    canvas_put(&box, 0, bottom, pen, L'╰');
    canvas_put(&box, right, bottom, pen, L'╯');
    if (title) {
        canvas_put(&box, 2, 0, pen, ' ');
        canvas_put(&box, canvas_fit(&box, 3, 0, box.width - 6, PEN_BOLD(INK_PLAIN), title), 0, pen,
                   ' ');
    }
    return canvas_part(&box, (struct rect){2, 1, box.width - 4, box.height - 2});
}

int canvas_hints(const struct canvas *canvas, int x, int y, const struct hint *hints)
{
    int gap = 0;
    for (const struct hint *hint = hints; hint->keys; hint++, gap = 2) {
        if (x + gap + text_columns(hint->keys) + 1 + text_columns(hint->action) > canvas->width)
            break;
        x = canvas_text(canvas, x + gap, y, PEN_BOLD(INK_ACCENT), hint->keys);
        x = canvas_text(canvas, x + 1, y, PEN(INK_MUTED), hint->action);
    }
    return x;
}
