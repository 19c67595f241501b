/* The menu: pages in a panel over a live game among bots. It only says what the user chose;
 * starting that, and the game behind, is the caller's. Settings are saved as they change. */
#pragma once

#include "client/menu/backdrop.h"
#include "client/menu/game_choice.h"
#include "client/menu/invitation.h"
#include "client/preferences.h"
#include "client/terminal/terminal.h"

enum menu_item {
    ITEM_PLAY,
    ITEM_CLASSIC,
    ITEM_HOST,
    ITEM_JOIN,
    ITEM_MAZE,
    ITEM_REPLAYS,
    ITEM_SETTINGS,
    ITEM_QUIT,
    ITEM_COUNT,
};

/* The pointers last until the menu next runs. */
struct menu_choice {
    enum menu_item item;                 /* never ITEM_SETTINGS */
    const struct game_choice *game;      /* for Play, Classic, Host and Maze */
    const struct invitation *invitation; /* for Join */
    const char *replay_path;             /* for Replays */
};

struct menu;

/* It changes the preferences in place. `first` is the game on offer until the user changes it. */
struct menu *menu_open(struct preferences *preferences, const struct game_choice *first,
                       struct backdrop_source source);
void menu_close(struct menu *menu);

/* Shows the menu where the user last left it, with the game behind running only meanwhile. */
struct menu_choice menu_run(struct menu *menu, struct terminal *terminal);

/* Puts a message over the menu until the next key. */
void menu_notify(struct menu *menu, const char *text);
