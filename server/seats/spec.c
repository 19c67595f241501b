#include "server/seats/spec.h"

#include <string.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "server/seats/builtin.h"
#include "server/seats/http.h"
#include "server/seats/http_client.h"
#include "server/seats/program.h"
#include "server/seats/request.h"

static const char name_characters[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-";

static bool parse_built_in(struct bot_spec *spec, struct error *error)
{
    if (!bot_config_parse(&spec->config, spec->text, error))
        return false;
    /* Cut short, master:nodes=5000 would claim another setting. */
    bool fits = strlen(spec->text) <= NAME_COLUMNS_MAX;
    text_name(spec->name, fits ? spec->text : "", spec->config.type->name);
    return true;
}

/* The word that most likely names the program: the first that is a path, but not an interpreter's
 * or an option. So `python3 -u bots/ada.py --depth 2` gives bots/ada.py. */
static char *telling_word(char *command)
{
    static const char separators[] = " \t\n;&|<>()'\"";
    char *rest = NULL;
    char *first = strtok_r(command, separators, &rest);
    for (char *word = first; word; word = strtok_r(NULL, separators, &rest)) {
        bool is_system = strstr(word, "/bin/") || strncmp(word, "python", strlen("python")) == 0;
        bool is_number = word[strspn(word, "0123456789./")] == '\0';
        if (strpbrk(word, "./") && !strchr(word, '=') && *word != '-' && !is_system && !is_number)
            return word;
    }
    return first;
}

static bool parse_program(struct bot_spec *spec, struct error *error)
{
    char *words = xstrdup(spec->target);
    char *word = telling_word(words);
    if (word) {
        char *file = strrchr(word, '/') ? strrchr(word, '/') + 1 : word;
        char *extension = strrchr(file, '.');
        if (extension)
            *extension = '\0';
        text_name(spec->name, file, "program");
    }
    bool found = word != NULL;
    free(words);
    return found || error_input(error, "cmd: needs a command, as in 'cmd:python3 bot.py'");
}

#if HOPSNAKE_FULL
static bool parse_url(struct bot_spec *spec, struct error *error)
{
    char *server = http_url_server(spec->target, error);
    if (!server)
        return false;
    text_name(spec->name, server, "http");
    free(server);
    return true;
}
#else
static bool parse_url(struct bot_spec *spec, struct error *error)
{
    return error_input(error, "this build cannot call %s; rebuild it with -DHOPSNAKE_FULL=ON",
                       spec->target);
}
#endif

static bool starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static bool parse_kind(struct bot_spec *spec, struct error *error)
{
    spec->target = spec->text;
    if (starts_with(spec->text, "cmd:")) {
        spec->kind = BOT_PROGRAM;
        spec->target += strlen("cmd:");
        return parse_program(spec, error);
    }
    if (starts_with(spec->text, "http://") || starts_with(spec->text, "https://")) {
        spec->kind = BOT_HTTP;
        return parse_url(spec, error);
    }
    if (starts_with(spec->text, "localhost:") || starts_with(spec->text, "127.0.0.1:"))
        return error_input(error, "unknown bot '%s'; for a server, write http://%s", spec->text,
                           spec->text);
    if (spec->text[strcspn(spec->text, "./:")] != ':' && strpbrk(spec->text, "./"))
        return error_input(error, "unknown bot '%s'; for a program, write 'cmd:%s'", spec->text,
                           spec->text);
    return parse_built_in(spec, error);
}

bool bot_spec_parse(struct bot_spec *spec, const char *text, struct error *error)
{
    int name_length = (int)strspn(text, name_characters);
    bool named = name_length > 0 && text[name_length] == '=';
    if (named && name_length > NAME_COLUMNS_MAX)
        return error_input(error, "the bot name '%.*s' is too long; use at most %d characters",
                           name_length, text, NAME_COLUMNS_MAX);
    *spec = (struct bot_spec){.text = named ? text + name_length + 1 : text};
    if (!parse_kind(spec, error))
        return false;
    if (named)
        snprintf(spec->name, sizeof spec->name, "%.*s", name_length, text);
    return true;
}

static bool name_is_taken(const struct bot_spec *specs, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcmp(specs[i].name, name) == 0)
            return true;
    return false;
}

void bot_specs_number(struct bot_spec *specs, int count)
{
    for (int i = 1; i < count; i++) {
        char plain[NAME_SIZE];
        memcpy(plain, specs[i].name, sizeof plain);
        for (int number = 2; name_is_taken(specs, i, specs[i].name); number++)
            text_numbered_name(specs[i].name, plain, number);
    }
}

/* How each kind of outside bot is reached. */
static const struct {
    struct seat *(*open)(const char *target, const struct seat_options *options);
    bool (*probe)(const char *target, uv_loop_t *loop, struct bot_trial *trial,
                  struct error *error);
} transports[] = {
    [BOT_PROGRAM] = {program_seat_open, program_probe},
#if HOPSNAKE_FULL
    [BOT_HTTP] = {http_seat_open, http_probe},
#endif
};

struct seat *seat_open(const struct bot_spec *spec, const struct seat_options *options)
{
    struct seat *seat = spec->kind == BOT_BUILT_IN
                            ? builtin_seat_open(&spec->config)
                            : transports[spec->kind].open(spec->target, options);
    memcpy(seat->name, spec->name, sizeof seat->name);
    return seat;
}

bool bot_spec_probe(const struct bot_spec *spec, struct bot_trial *trial, struct error *error)
{
    struct bot_trial unwatched = {0};
    if (!trial)
        trial = &unwatched;
    trial->version[0] = '\0';
    if (spec->kind == BOT_BUILT_IN)
        return true;
    uv_loop_t loop;
    int failure = uv_loop_init(&loop);
    if (failure)
        return error_failure(error, "it could not be tried: %s", uv_strerror(failure));
    bool starts = transports[spec->kind].probe(spec->target, &loop, trial, error);
    uv_loop_close(&loop);
    return starts;
}

bool bot_spec_fits(const struct bot_spec *spec, const struct setup *setup, struct error *error)
{
    struct maze scratch = {0};
    bool fits = true;
    for (int i = 0; spec->kind == BOT_HTTP && fits && i < setup->map_count; i++) {
        const struct maze *maze = maze_source_draw(setup->maps[i], 0, &scratch);
        if (request_wall_entries(&setup->rules, &maze->grid) > REQUEST_WALLS_MAX)
            fits = error_input(error,
                               "map %s can have more than the %d walls that an HTTP bot is sent; "
                               "use a smaller map, or a cmd: bot",
                               maze->name, REQUEST_WALLS_MAX);
    }
    maze_free(&scratch);
    return fits;
}
