/* Shows result files in the form that the options ask for: text, --json, --csv, --html, or one
 * bot's --losses or --stderr. */
#pragma once

#include "tools/cli/options.h"

/* Fails if they ask for more than one. */
bool report_check_options(const struct options *options, struct error *error);

bool report_show(const struct options *options, char *const *paths, int path_count,
                 struct error *error);
