#include "tools/tournament/store/settings.h"

#include "common/base/alloc.h"
#include "common/base/buffer.h"

void settings_add(struct settings *settings, const char *name, const char *format, ...)
{
    assert(settings->count < SETTINGS_MAX);
    struct buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&value, format, arguments);
    va_end(arguments);
    settings->rows[settings->count].name = xstrdup(name);
    settings->rows[settings->count++].value = buffer_text(&value);
}

const char *settings_value(const struct settings *settings, const char *name)
{
    for (int i = 0; i < settings->count; i++)
        if (strcmp(settings->rows[i].name, name) == 0)
            return settings->rows[i].value;
    return "none";
}

bool settings_agree(const struct settings *there, const struct settings *here, struct error *error)
{
    for (int i = 0; i < here->count + there->count; i++) {
        const char *name = i < here->count ? here->rows[i].name : there->rows[i - here->count].name;
        const char *theirs = settings_value(there, name);
        const char *ours = settings_value(here, name);
        if (strcmp(theirs, ours) != 0)
            return error_input(error, "%s is %.100s there, but %.100s here", name, theirs, ours);
    }
    return true;
}

void settings_free(struct settings *settings)
{
    for (int i = 0; i < settings->count; i++) {
        free(settings->rows[i].name);
        free(settings->rows[i].value);
    }
    settings->count = 0;
}
