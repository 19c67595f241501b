#include "client/terminal/overlay.h"

#include <stdio.h>

#include "common/base/text.h"

enum {
    GAP = 2,
    FOOTER_COLUMNS = 22
};

void overlay_help(const struct canvas *canvas, const struct hint *hints)
{
    int count = 0, keys_width = 0, action_width = 0;
    for (; hints[count].keys; count++) {
        keys_width = max_int(keys_width, text_columns(hints[count].keys));
        action_width = max_int(action_width, text_columns(hints[count].action));
    }
    int rows = clamp_int(canvas->height - 2, 1, max_int(count, 1));
    int lists = max_int(1, (count + rows - 1) / rows);
    int list_width = min_int(keys_width + GAP + action_width + GAP, (canvas->width - 2) / lists);
    int margin = canvas->height >= rows + 4;
    struct rect rect = canvas_middle(canvas, max_int(lists * list_width + 2, FOOTER_COLUMNS),
                                     rows + 2 + 2 * margin);
    struct canvas inside = canvas_box(canvas, rect, "Keys");
    canvas_right(canvas, rect.x + rect.width - 2, rect.y + rect.height - 1, PEN(INK_MUTED),
                 " any key closes ");

    keys_width = min_int(keys_width, list_width / 2);
    for (int index = 0; index < count; index++) {
        int x = index / rows * list_width, y = index % rows + margin;
        canvas_fit(&inside, x, y, keys_width, PEN_BOLD(INK_ACCENT), hints[index].keys);
        canvas_fit(&inside, x + keys_width + GAP, y, list_width - keys_width - 2 * GAP,
                   PEN(INK_PLAIN), hints[index].action);
    }
}

void overlay_too_small(const struct canvas *canvas, int width_min, int height_min)
{
    char text[96];
    if (canvas->width * canvas->height < 80)
        snprintf(text, sizeof text, "Need %dx%d", width_min, height_min);
    else
        snprintf(text, sizeof text, "Window too small: needs %dx%d, has %dx%d.", width_min,
                 height_min, canvas->width, canvas->height);
    canvas_wrap(canvas, 0, PEN(INK_WARNING), text);
}
