/* The name and the look, and the way to the keys. A change of look shows at once. */
#include "client/menu/page.h"
#include "client/store/settings.h"

enum row {
    ROW_NAME,
    ROW_THEME,
    ROW_GLYPHS,
    ROW_COLOUR,
    ROW_KEYS,
    ROW_COUNT
};

enum {
    VALUE_COLUMN = 13
};

static const char *const summaries[ROW_COUNT] = {
    "Type the name that others see.", "auto asks the terminal.", "ASCII suits any font.",
    "NO_COLOR turns it off too.",     "Enter lists them.",
};

static void enter(struct menu *menu)
{
    struct settings_state *settings = &menu->settings;
    settings->name.columns_max = NAME_COLUMNS_MAX;
    field_set(&settings->name, menu->preferences->name);
    menu->screen.typing = settings->row == ROW_NAME;
}

static void draw_label(const struct canvas *canvas, int y, const char *label, bool has_cursor)
{
    canvas_text(canvas, 0, y, has_cursor ? PEN_BOLD(INK_PLAIN) : PEN(INK_MUTED), label);
    if (has_cursor)
        canvas_text(canvas, VALUE_COLUMN - 2, y, PEN_BOLD(INK_ACCENT), "▸");
}

static void draw(struct menu *menu, const struct canvas *canvas)
{
    int row = menu->settings.row;
    const struct look_choice *look = &menu->preferences->look;
    draw_label(canvas, ROW_NAME, "Name", row == ROW_NAME);
    if (row == ROW_NAME)
        field_draw(&menu->settings.name, canvas, VALUE_COLUMN, ROW_NAME, NAME_COLUMNS_MAX + 2);
    else
        canvas_text(canvas, VALUE_COLUMN, ROW_NAME, PEN(INK_PLAIN), menu->preferences->name);
    page_draw_choice(canvas, ROW_THEME, "Background", settings_theme_name(look->theme),
                     row == ROW_THEME);
    page_draw_choice(canvas, ROW_GLYPHS, "Characters", look->ascii ? "ASCII" : "best available",
                     row == ROW_GLYPHS);
    page_draw_choice(canvas, ROW_COLOUR, "Colour", look->no_colour ? "off" : "on",
                     row == ROW_COLOUR);
    draw_label(canvas, ROW_KEYS, "Keys", row == ROW_KEYS);
    canvas_text(canvas, VALUE_COLUMN, ROW_KEYS,
                row == ROW_KEYS ? PEN_BOLD(INK_ACCENT) : PEN(INK_PLAIN), "change");
    canvas_centre(canvas, ROW_COUNT + 1, PEN(INK_MUTED), "%s", summaries[row]);
}

static void change_look(struct menu *menu, int step)
{
    struct preferences changed = *menu->preferences;
    struct look_choice *look = &changed.look;
    if (menu->settings.row == ROW_THEME)
        look->theme = (look->theme + step + THEME_COUNT) % THEME_COUNT;
    else if (menu->settings.row == ROW_GLYPHS)
        look->ascii = !look->ascii;
    else
        look->no_colour = !look->no_colour;
    page_prefer(menu, &changed);
    terminal_set_look(menu->screen.terminal, *look);
}

/* Saved letter by letter, so that no way out loses it. */
static void edit_name(struct menu *menu, int key)
{
    struct preferences changed = *menu->preferences;
    if (!field_key(&menu->settings.name, key))
        return;
    text_name(changed.name, menu->settings.name.text, preferences_default().name);
    page_prefer(menu, &changed);
}

static void take_key(struct menu *menu, int key)
{
    struct settings_state *settings = &menu->settings;
    enum direction direction = page_direction(menu, key);
    if (key == KEY_RETURN && settings->row == ROW_NAME)
        key = KEY_ARROW_DOWN;
    if (page_is_back(menu, key))
        page_turn(menu, &home_page);
    else if (page_move(menu, key, &settings->row, ROW_COUNT))
        enter(menu);
    else if (key == '?')
        terminal_show_help(menu->screen.terminal);
    else if (settings->row == ROW_NAME)
        edit_name(menu, key);
    else if (key != KEY_RETURN && direction == NO_DIRECTION)
        return;
    else if (settings->row == ROW_KEYS)
        page_turn(menu, &keys_page);
    else
        change_look(menu, direction == LEFT ? -1 : 1);
}

static const struct hint hints[] = {
    {"Esc", "back"}, {"↑↓", "choose"}, {"←→", "change"}, {"?", "keys"}, {0}};

static const struct hint help[] = {
    {"Up Down", "choose"},
    {"Left Right", "change it"},
    {"Ctrl-U", "clear the name"},
    {"Esc", "go back; all is saved"},
    {0},
};

const struct page settings_page = {
    .title = "Settings",
    .columns = 38,
    .rows = ROW_COUNT + 2,
    .hints = hints,
    .help = help,
    .enter = enter,
    .draw = draw,
    .key = take_key,
};
