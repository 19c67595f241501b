#include "server/seats/spec.h"

#include <string.h>
#include <strings.h>

#include "server/seats/builtin.h"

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

bool bot_spec_parse(struct bot_spec *spec, const char *text, struct error *error)
{
    int name_length = (int)strspn(text, name_characters);
    bool named = name_length > 0 && text[name_length] == '=';
    if (named && name_length > NAME_COLUMNS_MAX)
        return error_input(error, "the bot name '%.*s' is too long; use at most %d characters",
                           name_length, text, NAME_COLUMNS_MAX);
    *spec = (struct bot_spec){.text = named ? text + name_length + 1 : text};
    spec->target = spec->text;
    if (!parse_built_in(spec, error))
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

struct seat *seat_open(const struct bot_spec *spec, const struct seat_options *options)
{
    (void)options;
    struct seat *seat = builtin_seat_open(&spec->config);
    memcpy(seat->name, spec->name, sizeof seat->name);
    return seat;
}

bool bot_spec_probe(const struct bot_spec *spec, int move_ms, struct error *error)
{
    (void)move_ms;
    (void)error;
    return spec->kind == BOT_BUILT_IN;
}
