/* The keys of each action, as a table to move about in. Its last row restores the defaults. */
#include "client/menu/page.h"

enum {
    ROW_RESET = ACTION_COUNT,
    ROW_COUNT,
    KEY_COLUMNS = 8,
};

static void draw_action(const struct menu *menu, const struct canvas *canvas, int y, int action)
{
    const struct settings_state *settings = &menu->settings;
    const struct action_row *row = action_row(action);
    int left = canvas->width - KEYS_PER_ACTION * KEY_COLUMNS;
    bool is_current = action == settings->action;
    canvas_fit(canvas, 0, y, left - 1, is_current ? PEN_BOLD(INK_PLAIN) : PEN(INK_MUTED),
               text_columns(row->summary) < left ? row->summary : row->name);
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
        char name[KEY_NAME_SIZE];
        int key = menu->preferences->keys[action][slot];
        bool has_cursor = is_current && slot == settings->slot;
        const char *text = key ? key_name(key, name) : " ";
        canvas_printf(canvas, left + slot * KEY_COLUMNS, y,
                      has_cursor ? PEN_REVERSE(INK_ACCENT) : PEN(INK_PLAIN), " %s ",
                      has_cursor && settings->awaits_key ? "press" : text);
    }
}

static const char *summary(const struct settings_state *settings)
{
    if (settings->awaits_key)
        return "Press the new key, or Esc.";
    return settings->action <= ACTION_DOWN || settings->action == ACTION_AUTOPILOT
               ? "Player 2 has the middle keys."
               : "";
}

static void draw(struct menu *menu, const struct canvas *canvas)
{
    int visible = canvas->height - 2;
    struct list_span span = list_in_view(menu->settings.action, ROW_COUNT, visible);
    for (int row = span.first; row < span.end; row++) {
        if (row == ROW_RESET)
            list_draw_row(canvas, row - span.first, canvas->width, "Restore the usual keys",
                          menu->settings.action == ROW_RESET);
        else
            draw_action(menu, canvas, row - span.first, row);
    }
    canvas_centre(canvas, visible + 1, PEN(INK_MUTED), "%s", summary(&menu->settings));
}

/* A key that was in use changes places with the old one, so that no action is left without. */
static void bind_key(struct menu *menu, int key)
{
    struct preferences changed = *menu->preferences;
    int *chosen = &changed.keys[menu->settings.action][menu->settings.slot];
    for (int action = 0; action < ACTION_COUNT && key != KEY_NONE; action++)
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
            if (changed.keys[action][slot] == key)
                changed.keys[action][slot] = *chosen;
    *chosen = key;
    page_prefer(menu, &changed);
}

static void restore_keys(struct menu *menu)
{
    struct preferences changed = *menu->preferences, usual = preferences_default();
    memcpy(changed.keys, usual.keys, sizeof usual.keys);
    page_prefer(menu, &changed);
}

static void take_key(struct menu *menu, int key)
{
    struct settings_state *settings = &menu->settings;
    enum direction direction = page_direction(menu, key);
    if (settings->awaits_key) {
        settings->awaits_key = false;
        if (key != KEY_ESCAPE && key != KEY_RETURN)
            bind_key(menu, key);
    } else if (page_is_back(menu, key)) {
        page_turn(menu, &settings_page);
    } else if (key == KEY_RETURN && settings->action == ROW_RESET) {
        restore_keys(menu);
    } else if (key == KEY_RETURN) {
        settings->awaits_key = true;
    } else if ((key == KEY_DELETE || key == KEY_RUBOUT) && settings->action != ROW_RESET) {
        bind_key(menu, KEY_NONE);
    } else if (direction == LEFT || direction == RIGHT) {
        settings->slot =
            clamp_int(settings->slot + (direction == LEFT ? -1 : 1), 0, KEYS_PER_ACTION - 1);
    } else {
        page_move(menu, key, &settings->action, ROW_COUNT);
    }
}

static const struct hint hints[] = {
    {"Enter", "change"}, {"Esc", "back"}, {"Delete", "clear"}, {"?", "keys"}, {0}};

static const struct hint help[] = {
    {"Arrows", "choose a key"},
    {"Enter", "change it"},
    {"Delete", "clear it"},
    {"Esc", "go back; all is saved"},
    {0},
};

const struct page keys_page = {
    .title = "Your keys",
    .columns = 54,
    .rows = ROW_COUNT + 2,
    .hints = hints,
    .help = help,
    .draw = draw,
    .key = take_key,
};
