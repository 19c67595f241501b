/* The kinds of file that bots are written in, known by the ends of their names. */
#pragma once

#include "common/base/util.h"

struct language {
    const char *extension;
    const char *runner; /* the command that runs such a file; NULL if it must be built first */
};

/* NULL for any other file. */
const struct language *language_of(const char *path);

/* Whether a regular file is there, and is executable or in one of these languages. */
bool language_is_program(const char *path);
