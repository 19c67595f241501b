/* What the author of one bot wants from result files, on standard output. */
#pragma once

#include "common/base/error.h"

/* A replay command for each game that it lost. */
bool one_bot_losses(const char *name, char *const *paths, int path_count, struct error *error);

/* What it wrote to standard error, made safe for a terminal. */
bool one_bot_stderr(const char *name, char *const *paths, int path_count, struct error *error);
