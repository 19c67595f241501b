/* A folder of submitted bots, each a program or a folder with one inside, and named after it. */
#pragma once

#include "tools/tournament/entry/field.h"

/* Adds them all, in order of name. What cannot be run is added with its problem. */
bool submissions_read(const char *path, struct field *field, struct error *error);
