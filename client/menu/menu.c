#include "client/menu/menu.h"

#include <stdio.h>

#include "client/menu/logo.h"
#include "client/menu/page.h"
#include "client/terminal/dialog.h"
#include "common/base/alloc.h"

enum {
    FRAME_COLUMNS = 6, /* that the panel adds to a page */
    FRAME_ROWS = 2,
};

static struct menu *menu_of(struct screen *screen)
{
    return CONTAINER_OF(screen, struct menu, screen);
}

/* Clears and frames a panel with hints in its foot, and returns its inside. */
static struct canvas draw_panel(const struct canvas *canvas, struct rect rect, const char *title,
                                const struct hint *hints)
{
    canvas_fill(canvas, (struct rect){rect.x - 1, rect.y, rect.width + 2, rect.height},
                PEN(INK_PLAIN), " ");
    struct canvas inside = canvas_box(canvas, rect, title);

    /* The hints are drawn once to learn how much of the frame to clear for them. */
    int bottom = rect.y + rect.height - 1;
    struct canvas foot = canvas_part(canvas, (struct rect){rect.x + 2, bottom, rect.width - 5, 1});
    int end = canvas_hints(&foot, 1, 0, hints);
    canvas_fill(canvas, (struct rect){rect.x + 2, bottom, end + 1, 1}, PEN(INK_PLAIN), " ");
    canvas_hints(&foot, 1, 0, hints);
    return canvas_part(&inside, (struct rect){1, 0, inside.width - 2, inside.height});
}

static void draw_page(struct menu *menu, const struct canvas *canvas)
{
    const struct page *page = menu->page;
    int spare_rows = page->stands_aside ? 0 : canvas->height - FRAME_ROWS - page->rows;
    bool has_logo =
        !page->title && spare_rows >= LOGO_ROWS && canvas->width >= LOGO_COLUMNS + FRAME_COLUMNS;
    int head_rows = has_logo ? LOGO_ROWS : spare_rows > 1;
    int foot_rows = spare_rows - head_rows > (has_logo ? LOGO_ROWS : 1);
    struct rect rect = canvas_middle(canvas, page->columns + FRAME_COLUMNS,
                                     head_rows + page->rows + foot_rows + FRAME_ROWS);
    if (page->stands_aside)
        rect.y = canvas->height - rect.height;

    const char *title = page->title || has_logo ? page->title : "hopsnake";
    struct canvas inside = draw_panel(canvas, rect, title, page->hints);
    if (has_logo)
        logo_draw(&inside, (inside.width - LOGO_COLUMNS) / 2, 0);
    struct canvas body =
        canvas_part(&inside, (struct rect){0, head_rows, inside.width, page->rows});
    page->draw(menu, &body);
}

static void draw(struct screen *screen, const struct canvas *canvas)
{
    static const struct hint back[] = {{"Enter", "back"}, {0}};
    struct menu *menu = menu_of(screen);
    backdrop_draw(&menu->backdrop, canvas, menu->home.shown_map);
    if (menu->notice[0])
        dialog_draw(canvas, (struct dialog){"Sorry", menu->notice, 0, back});
    else
        draw_page(menu, canvas);
}

static void on_key(struct screen *screen, int key)
{
    struct menu *menu = menu_of(screen);
    if (menu->notice[0])
        menu->notice[0] = '\0';
    else
        menu->page->key(menu, key);
}

static void on_alarm(struct screen *screen)
{
    backdrop_refresh(&menu_of(screen)->backdrop);
}

static const struct hint *help(struct screen *screen)
{
    return menu_of(screen)->page->help;
}

static const struct screen_type menu_type = {
    .width_min = GAME_VIEW_WIDTH_MIN,
    .height_min = PAGE_ROWS_MIN + FRAME_ROWS,
    .draw = draw,
    .key = on_key,
    .alarm = on_alarm,
    .help = help,
};

struct menu *menu_open(struct preferences *preferences, const struct game_choice *first,
                       struct backdrop_source source)
{
    struct menu *menu = xcalloc(1, sizeof *menu);
    menu->screen.type = &menu_type;
    menu->page = &home_page;
    menu->preferences = preferences;
    menu->backdrop.source = source;

    menu->home.shown_map = game_choice_map(first);
    struct game_choice *games = menu->home.games;
    games[ITEM_PLAY] = games[ITEM_HOST] = *first;
    games[ITEM_CLASSIC] = game_choice_solo(first, NULL);
    games[ITEM_MAZE] = game_choice_solo(first, "scatter");
    return menu;
}

void menu_close(struct menu *menu)
{
    replays_page_free(&menu->replays);
    free(menu);
}

struct menu_choice menu_run(struct menu *menu, struct terminal *terminal)
{
    menu->backdrop.terminal = terminal;
    page_turn(menu, menu->page);
    bool goes_on = terminal_run(terminal, &menu->screen);
    backdrop_stop(&menu->backdrop);
    return goes_on ? menu->choice : (struct menu_choice){ITEM_QUIT};
}

void menu_notify(struct menu *menu, const char *text)
{
    snprintf(menu->notice, sizeof menu->notice, "%s", text);
}
