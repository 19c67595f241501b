#include "client/play/legend.h"

#include <stdio.h>
#include <string.h>

enum {
    ALL_KEYS = (1 << KEYS_PER_ACTION) - 1,
    SECOND_KEYS = 1 << SECOND_PLAYER_KEY,
};

/* In order of importance, since a narrow window drops the last. */
static const struct {
    enum action action;
    const char *word;
} brief[] = {
    {ACTION_WATCH_NEXT, "next"}, {ACTION_QUIT, "quit"},           {ACTION_PAUSE, "pause"},
    {ACTION_RETRY, "retry"},     {ACTION_FASTER, "faster"},       {ACTION_SLOWER, "slower"},
    {ACTION_CHAT, "chat"},       {ACTION_AUTOPILOT, "autopilot"}, {ACTION_ZOOM, "zoom"},
    {ACTION_ROUTES, "routes"},   {ACTION_ROOMS, "rooms"},
};

/* Returns the row's keys, which start as `keys`. */
static char *add_row(struct legend *legend, const char *keys, const char *action)
{
    char *text = legend->keys[legend->count];
    snprintf(text, LEGEND_KEYS_SIZE, "%s", keys);
    legend->rows[legend->count++] = (struct hint){text, action};
    legend->rows[legend->count] = (struct hint){0};
    return text;
}

static void append(char *text, const char *separator, const char *word)
{
    size_t size = strlen(text);
    if (*word)
        snprintf(text + size, LEGEND_KEYS_SIZE - size, "%s%s", size ? separator : "", word);
}

/* "wasd" or "arrows", for each chosen column of the steering keys. */
static void add_steering(struct legend *legend, const struct preferences *preferences,
                         unsigned columns, const char *action)
{
    static const enum action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    char *text = add_row(legend, "", action);
    for (int column = 0; column < KEYS_PER_ACTION; column++) {
        char word[LEGEND_KEYS_SIZE] = "", name[KEY_NAME_SIZE];
        bool are_arrows = true, are_letters = true;
        for (int action_at = ACTION_UP; action_at <= ACTION_DOWN; action_at++) {
            are_arrows &= preferences->keys[action_at][column] == KEY_ARROW_UP + action_at;
            are_letters &= strlen(key_name(preferences->keys[action_at][column], name)) <= 1;
        }
        for (int index = 0; index < COUNT_OF(order); index++)
            append(word, are_letters ? "" : "/",
                   key_name(preferences->keys[order[index]][column], name));
        if (columns >> column & 1)
            append(text, " ", are_arrows ? "arrows" : strcmp(word, "khjl") == 0 ? "hjkl" : word);
    }
}

static void add_players(struct legend *legend, const struct preferences *preferences,
                        unsigned columns, int players)
{
    if (players == 1) {
        add_steering(legend, preferences, columns, "steer");
        return;
    }
    add_steering(legend, preferences, columns & ~(unsigned)SECOND_KEYS, "steer @");
    add_steering(legend, preferences, SECOND_KEYS, "steer &");
}

const struct hint *legend_help(struct legend *legend, const struct preferences *preferences,
                               action_set actions, int players)
{
    char name[KEY_NAME_SIZE];
    legend->count = 0;
    if (actions >> ACTION_UP & 1)
        add_players(legend, preferences, ALL_KEYS, players);
    add_row(legend, "Enter", "get ready, or play again");
    for (enum action action = ACTION_DOWN + 1; action < ACTION_COUNT; action++) {
        bool is_shared = action == ACTION_AUTOPILOT && players > 1;
        const char *summary =
            is_shared ? "autopilot for @, and for &" : action_row(action)->summary;
        char *text = actions >> action & 1 ? add_row(legend, "", summary) : NULL;
        for (int index = 0; text && index < KEYS_PER_ACTION; index++)
            append(text, " ", key_name(preferences->keys[action][index], name));
    }
    add_row(legend, "Esc", "ask before leaving");
    return legend->rows;
}

const struct hint *legend_hints(struct legend *legend, const struct preferences *preferences,
                                action_set actions, int players)
{
    char name[KEY_NAME_SIZE];
    legend->count = 0;
    if (actions >> ACTION_UP & 1)
        add_players(legend, preferences, 1, players);
    add_row(legend, "?", "keys");
    for (int row = 0; row < COUNT_OF(brief); row++) {
        int key = preferences->keys[brief[row].action][0];
        if ((actions >> brief[row].action & 1) && key != KEY_NONE)
            add_row(legend, key_name(key, name), brief[row].word);
    }
    return legend->rows;
}
