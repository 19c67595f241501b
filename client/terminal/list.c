#include "client/terminal/list.h"

#include "client/terminal/keys.h"

enum {
    PAGE_ROWS = 10
};

bool list_move(int key, int *row, int count)
{
    if (count == 0)
        return false;
    if (key == KEY_ARROW_UP || key == KEY_BACK_TAB)
        *row = (*row + count - 1) % count;
    else if (key == KEY_ARROW_DOWN || key == KEY_TAB)
        *row = (*row + 1) % count;
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        *row = clamp_int(*row + (key == KEY_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS), 0, count - 1);
    else
        return false;
    return true;
}

struct list_span list_in_view(int row, int count, int visible)
{
    int first = clamp_int(row - visible / 2, 0, max_int(0, count - visible));
    return (struct list_span){first, min_int(count, first + visible)};
}

struct pen list_pen(bool has_cursor)
{
    return has_cursor ? (struct pen){INK_ACCENT, STYLE_BOLD | STYLE_REVERSE} : PEN(INK_PLAIN);
}

void list_draw_row(const struct canvas *canvas, int y, int columns, const char *text,
                   bool has_cursor)
{
    struct pen pen = list_pen(has_cursor);
    canvas_fill(canvas, (struct rect){0, y, columns, 1}, pen, " ");
    if (has_cursor)
        canvas_text(canvas, 1, y, pen, "▸");
    canvas_fit(canvas, 3, y, columns - 3, pen, text);
}
