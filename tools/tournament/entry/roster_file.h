/* A roster file: a bot a line, as `SPEC` or `NAME = SPEC`. Blank lines and lines that start with #
 * are skipped. */
#pragma once

#include "tools/tournament/entry/field.h"

enum {
    ROSTER_FILE_BYTES_MAX = 1 << 20
};

/* Adds its bots. An error names the file and line. */
bool roster_file_read(const char *path, struct field *field, struct error *error);
