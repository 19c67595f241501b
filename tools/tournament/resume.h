/* The command line that takes a tournament up again. */
#pragma once

#include "tools/cli/options.h"

/* The options as they were given, with --out PATH and without --redo. To be freed. */
char *resume_command(const struct options *options, const char *path);
