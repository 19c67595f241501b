/* What the menu's pages share. Each draws inside the panel and handles its own keys. */
#pragma once

#include "client/menu/menu.h"
#include "client/store/recent_servers.h"
#include "client/terminal/field.h"
#include "client/terminal/list.h"
#include "common/base/buffer.h"

enum {
    PAGE_ROWS_MIN = 10 /* inside the panel, in the smallest window */
};

struct page {
    const char *title;                /* NULL for the logo */
    int columns, rows;                /* wanted inside the panel; a small window gives fewer */
    bool stands_aside;                /* at the foot of the window, to show the game behind */
    const struct hint *hints;         /* for the panel's foot */
    const struct hint *help;          /* for `?` */
    void (*enter)(struct menu *menu); /* each time that it is shown afresh; may be NULL */
    void (*draw)(struct menu *menu, const struct canvas *canvas);
    void (*key)(struct menu *menu, int key);
};

/* The hints of a page that is a list, given what Enter does to a row. */
#define PAGE_LIST_HINTS(action) \
    ((const struct hint[]){     \
        {"Enter", action}, {"Esc", "back"}, {"↑↓", "choose"}, {"?", "keys"}, {0}})

extern const struct page home_page, join_page, replays_page, settings_page, keys_page;

struct home_state {
    int item;   /* enum menu_item */
    bool tunes; /* the cursor is among the item's choices... */
    int row;    /* ...on this one */
    struct game_choice games[ITEM_COUNT];
    const char *shown_map; /* behind the menu: that of the game last changed */
    int best_score;
};

struct join_state {
    int row; /* 0 for the field, then the recent servers */
    struct field field;
    bool is_stale; /* the field has been tried as it stands */
    struct recent_servers recent;
    struct invitation invitation;
};

struct replays_state {
    int row, count;
    char *folder;
    struct dirent **files; /* oldest first */
    char *chosen_path;
    struct buffer players; /* who played in that one, as text */
};

struct settings_state {
    int row;
    struct field name;
    int action, slot; /* the cursor on the page of keys */
    bool awaits_key;
};

struct menu {
    struct screen screen;
    const struct page *page;
    struct preferences *preferences;
    struct backdrop backdrop;
    struct menu_choice choice;
    char notice[ERROR_TEXT_SIZE];

    struct home_state home;
    struct join_state join;
    struct replays_state replays;
    struct settings_state settings;
};

void page_turn(struct menu *menu, const struct page *page);

/* Ends menu_run with this. */
void page_choose(struct menu *menu, struct menu_choice choice);

/* Adopts changed preferences, and stores them. */
void page_prefer(struct menu *menu, const struct preferences *preferences);

/* An arrow, or one of the user's steering keys unless they are typing; else NO_DIRECTION. */
enum direction page_direction(const struct menu *menu, int key);

/* Escape, or the user's key for leaving unless they are typing. */
bool page_is_back(const struct menu *menu, int key);

/* list_move, with the user's steering keys too. */
bool page_move(const struct menu *menu, int key, int *row, int count);

/* A label and a value that Left and Right change, across the canvas. */
void page_draw_choice(const struct canvas *canvas, int y, const char *label, const char *value,
                      bool has_cursor);

void replays_page_free(struct replays_state *replays);
