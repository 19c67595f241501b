#include "client/preferences.h"

#include <stdlib.h>

static const struct action_row rows[ACTION_COUNT] = {
    [ACTION_UP] = {"up", "turn up", {'w', KEY_ARROW_UP, 'k'}},
    [ACTION_LEFT] = {"left", "turn left", {'a', KEY_ARROW_LEFT, 'h'}},
    [ACTION_RIGHT] = {"right", "turn right", {'d', KEY_ARROW_RIGHT, 'l'}},
    [ACTION_DOWN] = {"down", "turn down", {'s', KEY_ARROW_DOWN, 'j'}},
    [ACTION_PAUSE] = {"pause", "pause a local game", {'p'}},
    [ACTION_AUTOPILOT] = {"autopilot", "let the autopilot drive", {'f', '/'}},
    [ACTION_FASTER] = {"faster", "speed the autopilot up", {'+', '='}},
    [ACTION_SLOWER] = {"slower", "slow the autopilot down", {'-', '_'}},
    [ACTION_RETRY] = {"retry", "start a local game again", {'r'}},
    [ACTION_ROUTES] = {"routes", "show the routes to the food", {'o'}},
    [ACTION_ZOOM] = {"zoom", "see twice as far", {'z'}},
    [ACTION_WATCH_NEXT] = {"watch", "watch the next snake", {KEY_TAB}},
    [ACTION_CHAT] = {"chat", "chat", {'t'}},
    [ACTION_ROOMS] = {"rooms", "pick another room", {'m'}},
    [ACTION_QUIT] = {"quit", "leave the game", {'q'}},
};

const struct action_row *action_row(enum action action)
{
    return &rows[action];
}

struct preferences preferences_default(void)
{
    struct preferences preferences = {0};
    const char *login = getenv("USER");
    text_name(preferences.name, login ? login : "", "player");
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int index = 0; index < KEYS_PER_ACTION; index++)
            preferences.keys[action][index] = rows[action].keys[index];
    }
    return preferences;
}

/* Where the key is bound, as action * KEYS_PER_ACTION + index; past the end if nowhere. */
static int find_binding(const struct preferences *preferences, int key)
{
    int at = 0;
    for (; at < ACTION_COUNT * KEYS_PER_ACTION; at++) {
        if (key != KEY_NONE && preferences->keys[at / KEYS_PER_ACTION][at % KEYS_PER_ACTION] == key)
            break;
    }
    return at;
}

static int binding_of(const struct preferences *preferences, int key)
{
    int at = find_binding(preferences, key);
    if (at / KEYS_PER_ACTION == NO_ACTION && key >= 'A' && key <= 'Z')
        return find_binding(preferences, key - 'A' + 'a');
    return at;
}

enum action preferences_action(const struct preferences *preferences, int key)
{
    return (enum action)(binding_of(preferences, key) / KEYS_PER_ACTION);
}

bool preferences_is_second_player(const struct preferences *preferences, int key)
{
    enum action action = preferences_action(preferences, key);
    return (action <= ACTION_DOWN || action == ACTION_AUTOPILOT) &&
           binding_of(preferences, key) % KEYS_PER_ACTION == SECOND_PLAYER_KEY;
}

static enum key_role role_of(const void *preferences, int key)
{
    enum action action = preferences_action(preferences, key);
    if (action <= ACTION_DOWN)
        return KEY_ROLE_STEERS;
    return action == ACTION_QUIT ? KEY_ROLE_QUITS : KEY_ROLE_OTHER;
}

struct key_roles preferences_roles(const struct preferences *preferences)
{
    return (struct key_roles){role_of, preferences};
}
