/* Saves a study's maze as a map file. */
#pragma once

#include "client/explorer/study.h"

/* The path that a typed name stands for, to be freed: `~/` is the home folder, and a name without
 * an extension gets `.txt`, so that it is never taken for a built-in map. */
char *saving_path(const char *typed);

/* Writes the file, replacing any other. Either way, appends what to tell the user. */
bool saving_write(const struct study *study, const char *path, struct buffer *message);
