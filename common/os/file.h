/* Whole files, and the user's private state folder. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/error.h"

/* Appends the file to `contents`, refusing one of more than `size_max` bytes. */
bool file_read(const char *path, size_t size_max, struct buffer *contents, struct error *error);

/* Gives the file these contents all at once: a crash leaves the old ones or the new. A link
 * is followed, and a pipe or device is written to. */
bool file_replace(const char *path, const void *bytes, size_t size, int mode, struct error *error);

bool file_exists(const char *path);

/* Removes a folder and all that is in it, as far as it can. Links are not followed. */
void file_remove_tree(const char *path);

/* The path of `name` under $XDG_STATE_HOME/hopsnake, to be freed. Makes the folders that lead to
 * it, open to this user alone, so a name that ends in '/' makes that folder. */
char *file_state_path(const char *name, struct error *error);
