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
    if (count == 0)
        return false;
    if (direction == UP || key == KEY_BACK_TAB)
        *row = (*row + count - 1) % count;
    else if (direction == DOWN || key == KEY_TAB)
        *row = (*row + 1) % count;
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        *row = clamp_int(*row + (key == KEY_PAGE_UP ? -1 : 1) * PAGE_ROWS_MIN, 0, count - 1);
    else
        return false;
    return true;
}

int page_scroll(int row, int count, int visible)
{
    return clamp_int(row - visible / 2, 0, max_int(0, count - visible));
}

static struct pen cursor_pen(void)
{
    return (struct pen){INK_ACCENT, STYLE_BOLD | STYLE_REVERSE, INK_PLAIN};
}

void page_draw_entry(const struct canvas *canvas, int y, int columns, const char *text,
                     bool has_cursor)
{
    struct pen pen = has_cursor ? cursor_pen() : PEN(INK_PLAIN);
    canvas_fill(canvas, (struct rect){0, y, columns, 1}, pen, " ");
    if (has_cursor)
        canvas_text(canvas, 1, y, pen, "▸");
    canvas_fit(canvas, 3, y, columns - 3, pen, text);
}

void page_draw_choice(const struct canvas *canvas, int y, const char *label, const char *value,
                      bool has_cursor)
{
    struct pen pen = has_cursor ? cursor_pen() : PEN(INK_PLAIN);
    int columns = canvas->width - LABEL_COLUMNS;
    canvas_text(canvas, 0, y, has_cursor ? PEN_BOLD(INK_PLAIN) : PEN(INK_MUTED), label);
    canvas_fill(canvas, (struct rect){LABEL_COLUMNS, y, columns, 1}, pen, " ");
    canvas_fit(canvas, LABEL_COLUMNS + 2, y, columns - 4, pen, value);
    canvas_text(canvas, LABEL_COLUMNS, y, has_cursor ? pen : PEN(INK_FAINT), "◂");
    canvas_text(canvas, canvas->width - 1, y, has_cursor ? pen : PEN(INK_FAINT), "▸");
}
