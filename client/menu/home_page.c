/* The first page: what to do on the left, and beside it the dials of the item under the cursor. */
#include "client/menu/page.h"

enum {
    ITEM_COLUMNS = 13,
    NARROW_ITEM_COLUMNS = 11,
    GAP_COLUMNS = 2,
    DIALS_MAX = 6,
};

static const struct item {
    const char *label;
    const char *summary;
    const struct dial *dials[DIALS_MAX];
    const struct page *page; /* where Enter leads, if not out of the menu */
    const char *about;       /* for an item without dials */
} items[ITEM_COUNT] = {
    [ITEM_PLAY] = {"Play",
                   "Eat, cut the others off, and outlast them.",
                   {&dial_map, &dial_bots, &dial_difficulty, &dial_rules, &dial_teams,
                    &dial_players}},
    [ITEM_CLASSIC] = {"Classic", "Just you and the food. Fill the board.", {&dial_map, &dial_size}},
    [ITEM_HOST] = {"Host",
                   "Play, and get a line for friends to join by.",
                   {&dial_map, &dial_seats, &dial_fillers, &dial_rules, &dial_teams}},
    [ITEM_JOIN] = {"Join", "Play on someone else's server.", .page = &join_page,
                   .about =
                       "Paste the line that the host sent you, or go back to a recent server."},
    [ITEM_MAZE] = {"Maze", "See the routing tables that bots steer by.", {&dial_map, &dial_size}},
    [ITEM_REPLAYS] = {"Replays", "Watch a match again.", .page = &replays_page,
                      .about = "Matches on this machine are recorded. Step through one, or "
                               "jump to a death."},
    [ITEM_SETTINGS] = {"Settings", "Make it yours.", .page = &settings_page,
                       .about = "Your name, your keys and the look. They are remembered."},
    [ITEM_QUIT] = {"Quit", "Back to the shell.", .about = "Enter or q quits."},
};

static int dial_count(const struct item *item)
{
    int count = 0;
    while (count < DIALS_MAX && item->dials[count])
        count++;
    return count;
}

static void look_up_best_score(struct menu *menu)
{
    if (menu->home.item == ITEM_CLASSIC)
        menu->home.best_score = game_choice_best_score(&menu->home.games[ITEM_CLASSIC]);
}

static void draw_dials(const struct home_state *home, const struct canvas *canvas)
{
    const struct item *item = &items[home->item];
    int count = dial_count(item);
    for (int row = 0; row < count; row++) {
        char value[NAME_SIZE];
        item->dials[row]->describe(&home->games[home->item], value);
        page_draw_choice(canvas, row, item->dials[row]->label, value,
                         home->tunes && home->row == row);
    }
    if (home->item == ITEM_CLASSIC && home->best_score > 0)
        canvas_printf(canvas, 0, count + 1, PEN_BOLD(INK_GOLD), "★ Best score %d",
                      home->best_score);
    if (item->about)
        canvas_wrap(canvas, 0, PEN(INK_MUTED), item->about);
}

static const char *summary(const struct home_state *home)
{
    const struct item *item = &items[home->item];
    if (!home->tunes)
        return item->summary;
    const struct dial *dial = item->dials[home->row];
    return dial->summary ? dial->summary : home->games[home->item].rule_set->summary;
}

static void draw(struct menu *menu, const struct canvas *canvas)
{
    const struct home_state *home = &menu->home;
    bool is_narrow = canvas->width < home_page.columns;
    int columns = is_narrow ? NARROW_ITEM_COLUMNS : ITEM_COLUMNS;
    for (int row = 0; row < ITEM_COUNT; row++)
        list_draw_row(canvas, row, columns, items[row].label, row == home->item && !home->tunes);
    if (home->tunes)
        canvas_printf(canvas, 1, home->item, PEN_BOLD(INK_ACCENT), "▸ %s", items[home->item].label);
    int x = columns + (is_narrow ? 1 : GAP_COLUMNS);
    struct canvas side = canvas_part(canvas, (struct rect){x, 0, canvas->width - x, ITEM_COUNT});
    draw_dials(home, &side);
    canvas_centre(canvas, ITEM_COUNT + 1, PEN(INK_MUTED), "%s", summary(home));
}

static void open_item(struct menu *menu)
{
    struct home_state *home = &menu->home;
    home->tunes = false;
    if (items[home->item].page)
        page_turn(menu, items[home->item].page);
    else
        page_choose(menu, (struct menu_choice){home->item, &home->games[home->item]});
}

static const struct page map_page;

static void take_dial_key(struct menu *menu, int key)
{
    struct home_state *home = &menu->home;
    const struct item *item = &items[home->item];
    enum direction direction = page_direction(menu, key);
    if (page_is_back(menu, key) || key == KEY_TAB) {
        home->tunes = false;
    } else if (direction == LEFT || direction == RIGHT) {
        item->dials[home->row]->turn(&home->games[home->item], direction == LEFT ? -1 : 1);
        home->shown_map = game_choice_map(&home->games[home->item]);
        page_turn(menu, item->dials[home->row] == &dial_map ? &map_page : &home_page);
    } else {
        page_move(menu, key, &home->row, dial_count(item));
    }
}

/* Escape only points at Quit, so that one too many on the way out of a game costs nothing. */
static void take_item_key(struct menu *menu, int key)
{
    struct home_state *home = &menu->home;
    if (key == KEY_ESCAPE) {
        home->item = ITEM_QUIT;
    } else if (page_is_back(menu, key)) {
        page_choose(menu, (struct menu_choice){ITEM_QUIT});
    } else if (page_direction(menu, key) == RIGHT || key == KEY_TAB) {
        home->tunes = dial_count(&items[home->item]) > 0;
        home->row = 0;
    } else if (page_move(menu, key, &home->item, ITEM_COUNT)) {
        look_up_best_score(menu);
    }
}

static void take_key(struct menu *menu, int key)
{
    if (key == KEY_RETURN)
        open_item(menu);
    else if (menu->home.tunes)
        take_dial_key(menu, key);
    else
        take_item_key(menu, key);
}

static const struct hint hints[] = {
    {"Enter", "start"}, {"?", "keys"}, {"↑↓", "choose"}, {"→", "change"}, {0}};

static const struct hint help[] = {
    {"Enter", "start what is chosen"},
    {"Up Down", "choose"},
    {"Right Tab", "go to its map, bots and so on"},
    {"Left Right", "change one of those"},
    {"Esc Tab", "go back to the list"},
    {"q", "quit"},
    {0},
};

const struct page home_page = {
    .columns = 44,
    .rows = ITEM_COUNT + 2,
    .hints = hints,
    .help = help,
    .enter = look_up_best_score,
    .draw = draw,
    .key = take_key,
};

/* While the user leafs through the maps, the panel shrinks to that one dial. */
static void draw_map_dial(struct menu *menu, const struct canvas *canvas)
{
    char name[NAME_SIZE];
    dial_map.describe(&menu->home.games[menu->home.item], name);
    page_draw_choice(canvas, 0, dial_map.label, name, true);
}

static void take_map_key(struct menu *menu, int key)
{
    page_turn(menu, &home_page);
    take_key(menu, key);
}

static const struct hint map_hints[] = {{"←→", "change"}, {"Enter", "start"}, {"Esc", "back"}, {0}};

static const struct page map_page = {
    .title = "hopsnake",
    .columns = 34,
    .rows = 1,
    .stands_aside = true,
    .hints = map_hints,
    .help = help,
    .draw = draw_map_dial,
    .key = take_map_key,
};
