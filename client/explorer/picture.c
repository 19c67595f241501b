#include "client/explorer/picture.h"

#include <stdio.h>

enum {
    ARROW_COLUMNS = 2,
    SCROLL_MARGIN = 3,
    LABEL_SIZE = 16
};

void picture_move(struct picture *picture, const struct grid *grid, int x, int y)
{
    picture->cursor_x = clamp_int(x, 0, grid->width - 1);
    picture->cursor_y = clamp_int(y, 0, grid->height - 1);
}

/* The first of `seen` cells in sight, moved as little as keeps the cursor clear of the edges. */
static int scroll(int first, int seen, int cursor, int length)
{
    int margin = min_int(SCROLL_MARGIN, (seen - 1) / 2);
    return clamp_int(clamp_int(first, cursor + margin - seen + 1, cursor - margin), 0,
                     length - seen);
}

static struct pen cell_pen(const struct study *study, cell_t cell, const struct look *look)
{
    if (study->maze.grid.walls[cell])
        return (struct pen){INK_MUTED, 0, INK_ROCK};
    bool on_path = study->on_path[cell];
    if (look->colours == COLOURS_NONE)
        return (struct pen){INK_PLAIN, on_path ? STYLE_REVERSE : 0, INK_PLAIN};
    return (struct pen){INK_ON_PAPER, 0, on_path ? INK_PATH : INK_FLOOR};
}

static const char *cell_label(const struct picture *picture, const struct study *study, cell_t cell,
                              char label[LABEL_SIZE])
{
    static const char *const arrows[] = {"↑", "←", "→", "↓", ""};
    int hops = study_hops(study, cell);
    if (hops == NO_ROUTE)
        return "";
    if (picture->shows_arrows)
        return arrows[study_next(study, cell)];
    snprintf(label, LABEL_SIZE, "%d", hops);
    return label;
}

/* Without colours, walls and floor need characters of their own; so do walls on black. */
static const char *wall_glyph(const struct look *look)
{
    return look->colours >= COLOURS_256 ? " " : look_pick(look, "░", "#");
}

static void draw_cell(const struct picture *picture, const struct study *study, cell_t cell,
                      const struct canvas *box)
{
    bool wall = study->maze.grid.walls[cell];
    bool at_cursor = cell == picture_cursor(picture, &study->maze.grid);
    char mark[] = {study_end_mark(study, cell), '\0'};
    struct pen pen = cell_pen(study, cell, box->look);
    if (at_cursor && box->look->colours != COLOURS_NONE)
        pen = (struct pen){INK_ON_PAPER, 0, INK_GOLD};
    pen.style |= at_cursor ? STYLE_UNDERLINE : 0;

    const char *fill = !wall ? " " : at_cursor ? "#" : wall_glyph(box->look);
    canvas_fill(box, (struct rect){0, 0, box->width, 1}, pen, fill);
    char digits[LABEL_SIZE];
    const char *label = cell_label(picture, study, cell, digits);
    if (!wall && !*label && box->look->colours == COLOURS_NONE)
        label = "·";
    if (at_cursor)
        canvas_text(box, 0, 0, pen, "[");
    canvas_right(box, box->width, 0, pen, "%s%s", mark, label);
}

void picture_draw(struct picture *picture, const struct study *study, const struct canvas *canvas)
{
    const struct grid *grid = &study->maze.grid;
    int cell_columns = study_cell_columns(study);
    if (picture->shows_arrows && grid->width * cell_columns > canvas->width)
        cell_columns = ARROW_COLUMNS;
    int columns = min_int(grid->width, canvas->width / cell_columns);
    picture->rows = min_int(grid->height, canvas->height);
    picture->left = scroll(picture->left, columns, picture->cursor_x, grid->width);
    picture->top = scroll(picture->top, picture->rows, picture->cursor_y, grid->height);

    struct rect board = canvas_middle(canvas, columns * cell_columns, picture->rows);
    for (int row = 0; row < picture->rows; row++) {
        for (int column = 0; column < columns; column++) {
            struct canvas box = canvas_part(canvas, (struct rect){board.x + column * cell_columns,
                                                                  board.y + row, cell_columns, 1});
            draw_cell(picture, study, grid_cell(grid, picture->left + column, picture->top + row),
                      &box);
        }
    }
}
