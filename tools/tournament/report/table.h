/* A table of text, printed with its columns lined up. */
#pragma once

#include <stdio.h>

#include "common/base/buffer.h"

enum {
    TABLE_COLUMNS_MAX = 16
};

/* `{.name_column = N}` is empty. That column is set to the left, and the others to the right. */
struct table {
    int name_column;
    bool tight;          /* one space between columns rather than two */
    struct buffer cells; /* each ends in a tab, and each row in a newline */
    int column;
    int widths[TABLE_COLUMNS_MAX];
};

/* The text must be clean (text.h). */
void table_cell(struct table *table, const char *format, ...) PRINTF_LIKE(2, 3);
void table_end_row(struct table *table);

/* A whole row of headings, up to a NULL. */
void table_headings(struct table *table, const char *const *headings);

/* Prints and frees it. */
void table_finish(struct table *table, FILE *out);
