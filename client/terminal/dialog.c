#include "client/terminal/dialog.h"

#include "common/base/text.h"

enum {
    DIALOG_COLUMNS_MIN = 36,
    DIALOG_COLUMNS_MAX = 72
};

struct canvas dialog_draw(const struct canvas *canvas, struct dialog dialog)
{
    int columns = clamp_int(text_columns(dialog.text), DIALOG_COLUMNS_MIN, DIALOG_COLUMNS_MAX);
    struct canvas measure = canvas_part(canvas, (struct rect){4, 0, columns, 0});
    int rows = canvas_wrap(&measure, 0, PEN(INK_PLAIN), dialog.text);
    struct rect rect = canvas_middle(canvas, columns + 4, rows + dialog.spare_rows + 4);
    struct canvas inside = canvas_box(canvas, rect, dialog.title);
    struct canvas above =
        canvas_part(&inside, (struct rect){0, 0, inside.width, inside.height - 1});
    canvas_wrap(&above, 0, PEN(INK_PLAIN), dialog.text);
    canvas_hints(&inside, 0, inside.height - 1, dialog.hints);
    return canvas_part(&above, (struct rect){0, rows, inside.width, dialog.spare_rows});
}
