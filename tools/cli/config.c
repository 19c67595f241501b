#include "tools/cli/config.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "common/os/file.h"
#include "server/server.h"
#include "tools/cli/command.h"

struct reading {
    struct config *config;
    const char *path;
    const char *rest; /* of the text */
    int line;
    bool after_section, failed;
    struct options *section;
    struct error *error;
};

static const char *keep_text(struct config *config, char *text)
{
    buffer_append(&config->texts, &text, sizeof text);
    return text;
}

static struct config_room *add_room(struct config *config, const char *name, int line)
{
    config->rooms = xrealloc(config->rooms, (config->room_count + 1U) * sizeof *config->rooms);
    struct config_room *room = &config->rooms[config->room_count++];
    *room = (struct config_room){.line = line};
    text_name(room->name, name, "");
    return room;
}

static bool begin_section(struct reading *reading, const char *title)
{
    struct config *config = reading->config;
    char name[NAME_SIZE];
    title += strspn(title, " ");
    title += strncasecmp(title, "room ", 5) == 0 ? 5 : 0;
    text_name(name, title, "");
    reading->section = &config->server;
    if (strcasecmp(name, "server") == 0)
        return true;
    if (name[0] == '\0' || text_columns(title) > NAME_COLUMNS_MAX)
        return error_input(reading->error, "a room's name must be 1 to %d columns wide",
                           NAME_COLUMNS_MAX);
    for (int i = 0; i < config->room_count; i++)
        if (strcasecmp(config->rooms[i].name, name) == 0)
            return error_input(reading->error, "the room '%s' already began on line %d", name,
                               config->rooms[i].line);
    if (config->room_count == PLANS_MAX)
        return error_input(reading->error, "a file may hold at most %d rooms", PLANS_MAX);
    reading->section = &add_room(config, name, reading->line)->options;
    return true;
}

static enum option_id option_of_key(const struct reading *reading, const char *key)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", key + strspn(key, "-"));
    for (char *letter = name; *letter; letter++)
        *letter = *letter == '_' ? '-' : (char)tolower((unsigned char)*letter);
    enum option_id id =
        option_named(OPTION_IDS(ROOM_OPTIONS, SERVER_OPTIONS), name, reading->error);
    if (id == OPTION_END || reading->section == &reading->config->server ||
        option_named(OPTION_IDS(ROOM_OPTIONS), name, reading->error) != OPTION_END)
        return id;
    error_input(reading->error, "'%s' is for the whole server; move it above the first room", name);
    return OPTION_END;
}

/* A map file beside the config file is found wherever the server was started. */
static char *locate_map(const char *config_path, const char *map)
{
    const char *slash = strrchr(config_path, '/');
    char *beside = xformat("%.*s%s", slash ? (int)(slash + 1 - config_path) : 0, config_path, map);
    if (map[0] != '/' && strpbrk(map, "./") && file_exists(beside))
        return beside;
    free(beside);
    return xstrdup(map);
}

/* Names are looked up again when the room opens, but by then their lines are forgotten. */
static bool check_name(enum option_id id, const char *value, struct error *error)
{
    if (id == OPTION_RULES)
        return rule_set_named(value, error) != NULL;
    if (id == OPTION_BOT || (id == OPTION_FILLER && strcasecmp(value, "none") != 0))
        return bot_spec_parse(&(struct bot_spec){0}, value, error);
    if (id != OPTION_MAP)
        return true;
    const struct rule_set *usual = rule_set_at(0);
    struct maze_source *source = maze_source_open(value, usual->width, usual->height, error);
    if (source)
        maze_source_close(source);
    return source != NULL;
}

/* Where a comment starts, or else the end. */
static size_t comment_start(const char *text)
{
    size_t at = 0;
    while (text[at] &&
           !(strchr("#;", text[at]) && (at == 0 || isblank((unsigned char)text[at - 1]))))
        at++;
    return at;
}

/* The value without quotes around it or a comment after it. A bare command is the shell's to read.
 */
static char *bare_value(const char *value)
{
    const char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (closing && comment_start(closing + 1) == strspn(closing + 1, " \t"))
        return xformat("%.*s", (int)(closing - value - 1), value + 1);
    size_t length = comment_start(value);
    const char *command = strstr(value, "cmd:");
    if (command && command < value + length)
        return xstrdup(value);
    while (length > 0 && isblank((unsigned char)value[length - 1]))
        length--;
    return xformat("%.*s", (int)length, value);
}

static bool set_key(struct reading *reading, const char *key, const char *value)
{
    enum option_id id = option_of_key(reading, key);
    if (id == OPTION_END)
        return false;
    if (reading->section->given[id] && option_row(id)->kind != KIND_LIST)
        return error_input(reading->error, "'%s' is set twice in this section", key);
    value = keep_text(reading->config, bare_value(value));
    if (id == OPTION_MAP)
        value = keep_text(reading->config, locate_map(reading->path, value));
    return options_set(reading->section, id, value, reading->error) &&
           check_name(id, value, reading->error);
}

static int on_key(void *context, const char *section, const char *key, const char *value)
{
    struct reading *reading = context;
    reading->failed =
        reading->after_section ? !begin_section(reading, section) : !set_key(reading, key, value);
    reading->after_section = false;
    return !reading->failed;
}

/* inih reports a section only with a key, so each one is followed by a made-up key. */
static char *next_line(char *line, int size, void *context)
{
    struct reading *reading = context;
    if (reading->after_section)
        return strncpy(line, "=", (size_t)size);
    if (*reading->rest == '\0')
        return NULL;
    reading->line++;
    size_t length = strcspn(reading->rest, "\r\n");
    if (length >= CONFIG_LINE_BYTES_MAX) {
        reading->failed = true;
        error_input(reading->error, "a line may have %d bytes", CONFIG_LINE_BYTES_MAX - 1);
        return NULL;
    }
    snprintf(line, (size_t)size, "%.*s", (int)length, reading->rest);
    reading->rest += length;
    reading->rest += strncmp(reading->rest, "\r\n", 2) == 0 ? 2 : *reading->rest != '\0';
    reading->after_section = line[strspn(line, " \t")] == '[';
    return line;
}

static bool parse(struct config *config, const char *path, const char *text, struct error *error)
{
    text += text_bom_size(text, strlen(text));
    struct reading reading = {config, path, text, .section = &config->server, .error = error};
    /* Otherwise inih cuts a bot's command at " ;", and joins indented lines to the one above. */
    ini_allow_inline_comments = ini_allow_multiline = false;
    ini_stop_on_first_error = true;
    ini_max_line = CONFIG_LINE_BYTES_MAX + 2;
    if (ini_parse_stream(next_line, &reading, on_key, &reading) == 0 && !reading.failed)
        return true;
    if (!reading.failed)
        error_input(error, "expected 'key = value', '[room NAME]' or a comment after '#'");
    error_prefix(error, "%s:%d", path, reading.line);
    return false;
}

static bool read_file(struct config *config, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool read = file_read(path, CONFIG_BYTES_MAX, &text, error);
    if (read && strlen(buffer_text(&text)) != text.size)
        read = error_input(error, "%s is not UTF-8 text; save it again as UTF-8", path);
    read = read && parse(config, path, buffer_text(&text), error);
    buffer_free(&text);
    return read;
}

/* Gives `under` every option that `over` was given. */
static void overlay(struct options *under, const struct options *over)
{
    static const size_t sizes[] = {
        [KIND_FLAG] = sizeof(bool),
        [KIND_INT] = sizeof(int),
        [KIND_SEED] = sizeof(uint64_t),
        [KIND_TEXT] = sizeof(char *),
        [KIND_LIST] = sizeof(struct text_list),
        [KIND_PAIR] = sizeof(struct pair),
    };
    for (enum option_id id = OPTION_END + 1; id < OPTION_COUNT; id++) {
        if (!over->given[id])
            continue;
        const struct option_row *row = option_row(id);
        memcpy((char *)under + row->offset, (const char *)over + row->offset, sizes[row->kind]);
        under->given[id] = true;
    }
}

bool config_read(struct config *config, const struct options *command_line, struct error *error)
{
    if (!command_line->config)
        config->server = *command_line;
    else if (!read_file(config, command_line->config, error))
        return false;
    overlay(&config->server, command_line);
    if (config->room_count == 0)
        add_room(config, "main", 0);
    for (int i = 0; i < config->room_count; i++) {
        struct options own = config->rooms[i].options;
        config->rooms[i].options = config->server;
        overlay(&config->rooms[i].options, &own);
    }
    return true;
}

void config_free(struct config *config)
{
    char **texts = (char **)config->texts.bytes;
    for (size_t i = 0; i < config->texts.size / sizeof *texts; i++)
        free(texts[i]);
    buffer_free(&config->texts);
    free(config->rooms);
}
