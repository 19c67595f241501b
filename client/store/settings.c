#include "client/store/settings.h"

#include <strings.h>

#include "client/store/store.h"
#include "common/base/buffer.h"
#include "common/base/suggest.h"

/* The keys of each action come after these. */
enum setting {
    SETTING_NAME,
    SETTING_THEME,
    SETTING_ASCII,
    SETTING_COLOUR,
    SETTING_KEYS,
    SETTING_COUNT = SETTING_KEYS + ACTION_COUNT,
};

static const char *const plain_names[SETTING_KEYS] = {"name", "theme", "ascii", "colour"};
static const char *const theme_names[THEME_COUNT] = {"auto", "dark", "light"};
static const char *const answers[] = {"no", "yes"};
static const char no_key[] = "none";

const char *settings_theme_name(enum theme theme)
{
    return theme_names[theme];
}

static const char *setting_name(int setting)
{
    return setting < SETTING_KEYS ? plain_names[setting] : action_row(setting - SETTING_KEYS)->name;
}

static void write_keys(struct buffer *text, const int *keys)
{
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        char name[KEY_NAME_SIZE];
        buffer_printf(text, "%s%s", i ? " " : "", keys[i] ? key_name(keys[i], name) : no_key);
    }
}

static bool read_keys(int *keys, char *text, struct error *error)
{
    int found[KEYS_PER_ACTION] = {KEY_NONE};
    char *rest;
    char *word = strtok_r(text, " \t", &rest);
    for (int i = 0; word; i++, word = strtok_r(NULL, " \t", &rest)) {
        if (i == KEYS_PER_ACTION)
            return error_input(error, "an action takes at most %d keys", KEYS_PER_ACTION);
        found[i] = key_named(word);
        if (found[i] == KEY_NONE && strcasecmp(word, no_key) != 0)
            return error_input(error, "'%s' is not a key such as w, Up, Space or none", word);
    }
    memcpy(keys, found, sizeof found);
    return true;
}

static const char *write_setting(struct buffer *text, const struct preferences *preferences,
                                 int setting)
{
    text->size = 0;
    switch (setting) {
    case SETTING_NAME:
        return preferences->name;
    case SETTING_THEME:
        return theme_names[preferences->look.theme];
    case SETTING_ASCII:
        return answers[preferences->look.ascii];
    case SETTING_COLOUR:
        return answers[!preferences->look.no_colour];
    default:
        write_keys(text, preferences->keys[setting - SETTING_KEYS]);
        return buffer_text(text);
    }
}

/* Leaves `index` alone unless the word is one of the choices. */
static bool read_choice(int *index, const char *word, const char *const *choices, int count,
                        const char *what, struct error *error)
{
    struct suggestion suggestion = {.typed = word};
    for (int i = 0; i < count; i++) {
        if (strcasecmp(word, choices[i]) == 0) {
            *index = i;
            return true;
        }
        suggest_offer(&suggestion, choices[i]);
    }
    return suggest_error(&suggestion, what, error);
}

static bool read_flag(bool *flag, bool yes_means, const char *word, struct error *error)
{
    int is_yes = 0;
    if (!read_choice(&is_yes, word, answers, COUNT_OF(answers), "answer", error))
        return false;
    *flag = is_yes == yes_means;
    return true;
}

static bool read_setting(struct preferences *preferences, int setting, char *value,
                         struct error *error)
{
    switch (setting) {
    case SETTING_NAME:
        text_name(preferences->name, value, preferences_default().name);
        return true;
    case SETTING_THEME:
        return read_choice(&preferences->look.theme, value, theme_names, THEME_COUNT, "theme",
                           error);
    case SETTING_ASCII:
        return read_flag(&preferences->look.ascii, true, value, error);
    case SETTING_COLOUR:
        return read_flag(&preferences->look.no_colour, false, value, error);
    default:
        return read_keys(preferences->keys[setting - SETTING_KEYS], value, error);
    }
}

static bool read_line(struct preferences *preferences, const struct store_line *line,
                      struct error *error)
{
    if (!line->value)
        return line->key[0] == '#' || error_input(error, "expected a line such as 'name = Ada'");
    const char *names[SETTING_COUNT];
    for (int i = 0; i < SETTING_COUNT; i++)
        names[i] = setting_name(i);
    int setting = 0;
    return read_choice(&setting, line->key, names, SETTING_COUNT, "setting", error) &&
           read_setting(preferences, setting, line->value, error);
}

static bool read_lines(struct preferences *preferences, const struct store *store,
                       struct error *error)
{
    bool all_read = true;
    for (int i = 0; i < store->count; i++) {
        struct error fault;
        if (!read_line(preferences, &store->lines[i], &fault) && all_read)
            all_read =
                error_input(error, "%s:%d: %s", store->path, store->lines[i].number, fault.text);
    }
    return all_read;
}

bool settings_load(struct preferences *preferences, struct error *error)
{
    *preferences = preferences_default();
    struct store store;
    bool loaded =
        store_open(&store, "settings", STORE_READ, error) && read_lines(preferences, &store, error);
    store_close(&store);
    return loaded;
}

static void set_changes(struct store *store, const struct preferences *before,
                        const struct preferences *after)
{
    struct buffer old_text = {0}, new_text = {0};
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const char *value = write_setting(&new_text, after, setting);
        if (strcmp(value, write_setting(&old_text, before, setting)) != 0)
            store_set(store, setting_name(setting), value);
    }
    buffer_free(&old_text);
    buffer_free(&new_text);
}

bool settings_save(const struct preferences *before, const struct preferences *after,
                   struct error *error)
{
    struct store store;
    bool opened = store_open(&store, "settings", STORE_WRITE, error);
    set_changes(&store, before, after);
    bool saved = opened && store_save(&store, error);
    store_close(&store);
    return saved;
}
