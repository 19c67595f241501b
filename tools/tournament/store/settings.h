/* What decides a tournament's games, as names and values that people can read and compare. */
#pragma once

#include "common/base/error.h"

enum {
    SETTINGS_MAX = 64
};

/* Zeroed, it is empty. It owns its text. */
struct settings {
    int count;
    struct {
        char *name, *value;
    } rows[SETTINGS_MAX];
};

void settings_add(struct settings *settings, const char *name, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* "none" if it is not there. */
const char *settings_value(const struct settings *settings, const char *name);

/* Fails with "NAME is A there, but B here" for the first that differs. */
bool settings_agree(const struct settings *there, const struct settings *here, struct error *error);

void settings_free(struct settings *settings);
