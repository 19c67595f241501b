/* What the user has chosen: name, keys and look. A plain value; storing it is another module's. */
#pragma once

#include "client/terminal/keys.h"
#include "client/terminal/look.h"
#include "common/base/text.h"

enum action {
    ACTION_UP, /* these four in the order of enum direction */
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_PAUSE,
    ACTION_AUTOPILOT,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_RETRY,
    ACTION_ROUTES,
    ACTION_ZOOM,
    ACTION_WATCH_NEXT,
    ACTION_CHAT,
    ACTION_ROOMS,
    ACTION_QUIT,
    ACTION_COUNT,
    NO_ACTION = ACTION_COUNT,
};

/* With two players on one keyboard, the second has the second key of each direction (an arrow, by
 * default) and of the autopilot, and the first has the others. */
enum {
    KEYS_PER_ACTION = 3,
    SECOND_PLAYER_KEY = 1
};

struct preferences {
    char name[NAME_SIZE];
    int keys[ACTION_COUNT][KEYS_PER_ACTION]; /* KEY_NONE where there are fewer */
    struct look_choice look;
};

struct action_row {
    const char *name; /* one word, for a settings file */
    const char *summary;
    int keys[KEYS_PER_ACTION]; /* by default */
};

const struct action_row *action_row(enum action action);

/* The login name, the default keys, and a look that is left to the terminal. */
struct preferences preferences_default(void);

/* What a key does, or NO_ACTION. A capital letter that is not bound acts as its small one. */
enum action preferences_action(const struct preferences *preferences, int key);

/* Whether it is one of the second player's keys. */
bool preferences_is_second_player(const struct preferences *preferences, int key);

/* These follow the preferences as they change. */
struct key_roles preferences_roles(const struct preferences *preferences);
