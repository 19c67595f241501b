/* Text from people and peers, made safe to show. */
#pragma once

#include "common/base/util.h"

enum {
    NAME_COLUMNS_MAX = 16,
    NAME_SIZE = 64, /* bytes, with the terminator */
};

/* Copies as much of `text` as fits `size` bytes and `columns_max` terminal columns, as printable
 * UTF-8 on one line: blanks of any kind become spaces, and controls, direction overrides, other
 * invisible characters and broken bytes are dropped. Returns the columns used. */
int text_clean(char *clean, size_t size, const char *text, int columns_max);

/* The terminal columns that clean text takes. */
int text_columns(const char *text);

/* The size of the byte order mark that some editors start a file with: 3, or 0 if there is none. */
size_t text_bom_size(const void *bytes, size_t size);

/* A clean name without blanks around it, in composed form; `fallback` if nothing is left. */
void text_name(char name[NAME_SIZE], const char *text, const char *fallback);

/* "NAME#NUMBER", with the name shortened to keep the whole within the limits. */
void text_numbered_name(char numbered[NAME_SIZE], const char *name, int number);
