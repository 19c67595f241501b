#include "tools/tournament/report/table.h"

#include "common/base/text.h"

void table_cell(struct table *table, const char *format, ...)
{
    assert(table->column < TABLE_COLUMNS_MAX);
    size_t start = table->cells.size;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&table->cells, format, arguments);
    va_end(arguments);
    int *width = &table->widths[table->column++];
    *width = max_int(*width, text_columns(buffer_text(&table->cells) + start));
    buffer_append_text(&table->cells, "\t");
}

void table_end_row(struct table *table)
{
    buffer_append_text(&table->cells, "\n");
    table->column = 0;
}

void table_headings(struct table *table, const char *const *headings)
{
    for (; *headings; headings++)
        table_cell(table, "%s", *headings);
    table_end_row(table);
}

static void print_row(const struct table *table, char *row, FILE *out)
{
    int blanks = 0; /* held back, so that no line ends in them */
    for (int column = 0; row && *row; column++) {
        const char *cell = strsep(&row, "\t");
        int padding = table->widths[column] - text_columns(cell);
        bool to_left = column == table->name_column;
        blanks += (table->tight && column > 1 ? 1 : 2) + (to_left ? 0 : padding);
        if (*cell) {
            fprintf(out, "%*s%s", blanks, "", cell);
            blanks = 0;
        }
        blanks += to_left ? padding : 0;
    }
    fputc('\n', out);
}

void table_finish(struct table *table, FILE *out)
{
    for (char *rest = buffer_text(&table->cells); rest && *rest;)
        print_row(table, strsep(&rest, "\n"), out);
    buffer_free(&table->cells);
}
