/* A field for the host's line, above the recent servers. */
#include "client/menu/page.h"

enum {
    LIST_TOP = 5
};

static void enter(struct menu *menu)
{
    struct join_state *join = &menu->join;
    recent_servers_load(&join->recent);
    join->row = min_int(join->row, join->recent.count > 0);
    menu->screen.typing = true;
}

static void draw_recent(const struct join_state *join, const struct canvas *canvas)
{
    struct list_span span =
        list_in_view(join->row - 1, join->recent.count, canvas->height - LIST_TOP);
    canvas_text(canvas, 0, LIST_TOP - 1, PEN(INK_MUTED),
                join->recent.count ? "Recent servers" : "Servers that you join are listed here.");
    for (int i = span.first; i < span.end; i++)
        list_draw_row(canvas, LIST_TOP + i - span.first, canvas->width,
                      join->recent.servers[i].address, join->row == i + 1);
}

static void draw(struct menu *menu, const struct canvas *canvas)
{
    const struct join_state *join = &menu->join;
    canvas_text(canvas, 0, 0, PEN(INK_MUTED), "Paste the line from the host:");
    if (join->row == 0) {
        canvas_text(canvas, 0, 1, PEN_BOLD(INK_ACCENT), "▸");
        field_draw(&join->field, canvas, 2, 1, canvas->width - 2);
    } else {
        canvas_fit(canvas, 2, 1, canvas->width - 2, PEN(INK_MUTED), join->field.text);
    }
    canvas_fill(canvas, (struct rect){0, 2, canvas->width, 1}, PEN(INK_FAINT), "─");
    draw_recent(join, canvas);
}

static void choose(struct menu *menu)
{
    struct join_state *join = &menu->join;
    struct invitation *invitation = &join->invitation;
    struct error error;
    if (join->row > 0) {
        const struct recent_server *server = &join->recent.servers[join->row - 1];
        *invitation = (struct invitation){0};
        memcpy(invitation->address, server->address, sizeof server->address);
        memcpy(invitation->code, server->code, sizeof server->code);
    } else if (!invitation_parse(invitation, join->field.text, &error)) {
        menu_notify(menu, error.text);
        return;
    }
    join->is_stale = true;
    page_choose(menu, (struct menu_choice){ITEM_JOIN, .invitation = invitation});
}

static void forget(struct menu *menu)
{
    struct join_state *join = &menu->join;
    struct error error;
    if (!recent_servers_forget(join->recent.servers[join->row - 1].address, &error))
        menu_notify(menu, error.text);
    recent_servers_load(&join->recent);
    join->row = min_int(join->row, join->recent.count);
}

/* A line that has been tried stays to be mended, but a new one takes its place. */
static void edit(struct join_state *join, int key)
{
    if (join->is_stale && key_is_printable(key))
        field_set(&join->field, "");
    if (field_key(&join->field, key)) {
        join->is_stale = false;
        join->row = 0;
    }
}

static void take_key(struct menu *menu, int key)
{
    struct join_state *join = &menu->join;
    if (key == KEY_RETURN && join->row == 0 && !join->field.text[0] && join->recent.count > 0)
        join->row = 1;
    else if (key == KEY_RETURN)
        choose(menu);
    else if (page_is_back(menu, key))
        page_turn(menu, &home_page);
    else if (key == '?')
        terminal_show_help(menu->screen.terminal);
    else if (join->row > 0 && (key == KEY_DELETE || key == KEY_RUBOUT))
        forget(menu);
    else if (!page_move(menu, key, &join->row, join->recent.count + 1))
        edit(join, key);
}

static const struct hint help[] = {
    {"Enter", "join"},
    {"Up Down", "choose a recent server"},
    {"Delete", "forget that server"},
    {"Ctrl-U", "clear the line"},
    {"Esc", "go back"},
    {0},
};

const struct page join_page = {
    .title = "Join",
    .columns = 62,
    .rows = PAGE_ROWS_MIN,
    .hints = PAGE_LIST_HINTS("join"),
    .help = help,
    .enter = enter,
    .draw = draw,
    .key = take_key,
};
