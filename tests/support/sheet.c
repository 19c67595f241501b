#include "tests/support/sheet.h"

#include <utf8proc.h>

#include "tests/support/check.h"

struct sheet *sheet_open(int width, int height, struct look look)
{
    struct sheet *sheet = xcalloc(1, sizeof *sheet);
    struct tile *tiles = xcalloc((size_t)width * height + 1, sizeof *tiles);
    for (int index = 0; index < width * height; index++)
        tiles[index] = (struct tile){{' '}, {0}, 1};
    sheet->look = look;
    sheet->canvas = (struct canvas){tiles, width, width, height, &sheet->look};
    return sheet;
}

void sheet_close(struct sheet *sheet)
{
    buffer_free(&sheet->text);
    free(sheet->canvas.tiles);
    free(sheet);
}

static void append_tile(struct buffer *text, const struct tile *tile)
{
    for (int index = 0; index < TILE_CHARACTERS_MAX && tile->characters[index]; index++)
        text->size +=
            (size_t)utf8proc_encode_char(tile->characters[index], buffer_reserve(text, 4));
}

const char *sheet_text(struct sheet *sheet)
{
    sheet->text.size = 0;
    for (int y = 0; y < sheet->canvas.height; y++) {
        int columns = 0;
        for (int x = 0; x < sheet->canvas.width; x++) {
            append_tile(&sheet->text, canvas_tile(&sheet->canvas, x, y));
            columns += canvas_tile(&sheet->canvas, x, y)->columns;
        }
        assert_int_equal(columns, sheet->canvas.width);
        buffer_append_text(&sheet->text, "\n");
    }
    return buffer_text(&sheet->text);
}
