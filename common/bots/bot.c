#include "common/bots/bot.h"

#include <string.h>
#include <strings.h>

#include "common/base/alloc.h"
#include "common/base/suggest.h"
#include "common/bots/autopilot/autopilot.h"
#include "common/bots/types.h"

static const struct bot_type *const types[] = {
    &bot_random, &bot_easy, &bot_normal, &bot_hard, &bot_master, &bot_auto, &bot_autopilot,
};

static const struct setting {
    const char *name;
    size_t offset;
    int max;
} settings[] = {
    {"ms", offsetof(struct bot_config, ms), BOT_MS_MAX},
    {"nodes", offsetof(struct bot_config, nodes), BOT_NODES_MAX},
    {"effort", offsetof(struct bot_config, effort), AUTOPILOT_EFFORT_MAX},
};

const struct bot_type *bot_type_at(int index)
{
    return index < COUNT_OF(types) ? types[index] : NULL;
}

static bool parse_type(struct bot_config *config, const char *name, struct error *error)
{
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; i < COUNT_OF(types); i++) {
        if (strcasecmp(name, types[i]->name) == 0) {
            config->type = types[i];
            return true;
        }
        suggest_offer(&suggestion, types[i]->name);
    }
    return suggest_error(&suggestion, "bot", error);
}

static bool parse_value(struct bot_config *config, const struct setting *setting, const char *text,
                        struct error *error)
{
    char *end = NULL;
    long value = text ? strtol(text, &end, 10) : 0;
    if (value < 1 || value > setting->max || *end)
        return error_input(error, "'%s' takes a whole number from 1 to %d, as in %s:%s=10",
                           setting->name, setting->max, config->type->name, setting->name);
    *(int *)((char *)config + setting->offset) = (int)value;
    return true;
}

static bool takes(const struct bot_type *type, const char *setting)
{
    for (int i = 0; i < BOT_SETTINGS_MAX && type->settings[i]; i++)
        if (strcmp(type->settings[i], setting) == 0)
            return true;
    return false;
}

/* `text` is NAME=VALUE. */
static bool parse_setting(struct bot_config *config, char *text, struct error *error)
{
    if (!config->type->settings[0])
        return error_input(error, "the bot '%s' has no settings; leave out the colon and the rest",
                           config->type->name);
    struct suggestion suggestion = {.typed = strsep(&text, "=")};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (!takes(config->type, settings[i].name))
            continue;
        if (strcasecmp(suggestion.typed, settings[i].name) == 0)
            return parse_value(config, &settings[i], text, error);
        suggest_offer(&suggestion, settings[i].name);
    }
    return suggest_error(&suggestion, "bot setting", error);
}

bool bot_config_parse(struct bot_config *config, const char *spec, struct error *error)
{
    char *copy = xstrdup(spec);
    char *rest = copy;
    *config = (struct bot_config){0};
    bool ok = parse_type(config, strsep(&rest, ":"), error);
    while (ok && rest)
        ok = parse_setting(config, strsep(&rest, ",:"), error);
    free(copy);
    return ok;
}

void bot_start(struct bot *bot, struct rng rng)
{
    bot->rng = rng;
    if (bot->config.type->memory_size) {
        bot_free(bot);
        bot->memory = xcalloc(1, bot->config.type->memory_size);
    }
    if (bot->config.type->start)
        bot->config.type->start(bot);
}

enum direction bot_move(struct bot *bot, const struct bot_view *view)
{
    assert(snake_set_has(view->world->alive, view->snake));
    return bot->config.type->move(bot, view);
}

void bot_free(struct bot *bot)
{
    if (bot->memory && bot->config.type->free)
        bot->config.type->free(bot);
    else
        free(bot->memory);
    bot->memory = NULL;
}
