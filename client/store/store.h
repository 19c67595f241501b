/* A small text file of `key = value` lines in the user's state folder, with a `version` line.
 *
 * Writers take turns under a lock and replace the file whole, so neither a crash nor two games at
 * once lose anything. Lines that a writer does not touch, even meaningless ones, are kept. A
 * missing file is empty; one from a newer version is refused and left alone. */
#pragma once

#include "common/base/error.h"

enum {
    STORE_VERSION = 1,
    STORE_BYTES_MAX = 1 << 20,
};

enum store_access {
    STORE_READ,
    STORE_WRITE
};

struct store_line {
    char *key;
    char *value; /* NULL for a comment or a line without '=', which is then all in `key` */
    int number;  /* in the file as it was read */
};

struct store {
    char *path;
    int lock; /* a descriptor, or -1 */
    struct store_line *lines;
    int count;
};

/* Close the store whether or not this succeeds. */
bool store_open(struct store *store, const char *name, enum store_access access,
                struct error *error);
void store_close(struct store *store);

/* NULL if there is none. Keys match in any letter case, and the last line with a key counts. */
const char *store_get(const struct store *store, const char *key);

/* Moves the key to the end, with this value. Keys hold no '='; neither holds a line break. */
void store_set(struct store *store, const char *key, const char *value);
void store_remove(struct store *store, const char *key);

bool store_save(const struct store *store, struct error *error);
