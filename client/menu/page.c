#include "client/menu/page.h"

#include "client/store/settings.h"

enum {
    LABEL_COLUMNS = 11
};

void page_turn(struct menu *menu, const struct page *page)
{
    menu->page = page;
    menu->screen.typing = false;
    if (page->enter)
        page->enter(menu);
}

void page_choose(struct menu *menu, struct menu_choice choice)
{
    menu->choice = choice;
    terminal_leave(menu->screen.terminal);
}

void page_prefer(struct menu *menu, const struct preferences *preferences)
{
    struct error error;
    if (!settings_save(menu->preferences, preferences, &error)) {
        error_prefix(&error, "This will not be remembered");
        menu_notify(menu, error.text);
    }
    *menu->preferences = *preferences;
}

static enum action action_of(const struct menu *menu, int key)
{
    return menu->screen.typing ? NO_ACTION : preferences_action(menu->preferences, key);
}

enum direction page_direction(const struct menu *menu, int key)
{
    if (key >= KEY_ARROW_UP && key <= KEY_ARROW_DOWN)
        return (enum direction)(key - KEY_ARROW_UP);
    enum action action = action_of(menu, key);
    return action <= ACTION_DOWN ? (enum direction)action : NO_DIRECTION;
}

bool page_is_back(const struct menu *menu, int key)
{
    return key == KEY_ESCAPE || action_of(menu, key) == ACTION_QUIT;
}

bool page_move(const struct menu *menu, int key, int *row, int count)
{
    enum direction direction = page_direction(menu, key);
    return list_move(direction == NO_DIRECTION ? key : KEY_ARROW_UP + (int)direction, row, count);
}

void page_draw_choice(const struct canvas *canvas, int y, const char *label, const char *value,
                      bool has_cursor)
{
    struct pen pen = list_pen(has_cursor);
    int columns = canvas->width - LABEL_COLUMNS;
    canvas_text(canvas, 0, y, has_cursor ? PEN_BOLD(INK_PLAIN) : PEN(INK_MUTED), label);
    canvas_fill(canvas, (struct rect){LABEL_COLUMNS, y, columns, 1}, pen, " ");
    canvas_fit(canvas, LABEL_COLUMNS + 2, y, columns - 4, pen, value);
    canvas_text(canvas, LABEL_COLUMNS, y, has_cursor ? pen : PEN(INK_FAINT), "◂");
    canvas_text(canvas, canvas->width - 1, y, has_cursor ? pen : PEN(INK_FAINT), "▸");
}
