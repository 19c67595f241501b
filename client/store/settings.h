/* The user's preferences, kept in the store `settings`:
 *
 *     name = Ada
 *     theme = light
 *     up = w Up k
 */
#pragma once

#include "client/preferences.h"
#include "common/base/error.h"

/* Always fills in usable preferences: the defaults, with every line that makes sense applied. On
 * false, the error names the first line that does not, and the caller may go on. */
bool settings_load(struct preferences *preferences, struct error *error);

/* Stores only what differs, so options given for one run and other games' changes stay out of it.
 */
bool settings_save(const struct preferences *before, const struct preferences *after,
                   struct error *error);

/* "auto", "dark" or "light". */
const char *settings_theme_name(enum theme theme);
