#include "client/explorer/printout.h"

#include <inttypes.h>

enum {
    NUMBER_COLUMNS_MAX = 12
};

/* A table can have millions of entries, which printf would take most of the run to write. */
static void append_number(struct buffer *text, char before, int number, int columns_min)
{
    char field[NUMBER_COLUMNS_MAX];
    char *end = field + sizeof field;
    char *at = end;
    do
        *--at = (char)('0' + number % 10);
    while (number /= 10);
    if (before)
        *--at = before;
    while (end - at < columns_min)
        *--at = ' ';
    buffer_append(text, at, end - at);
}

static void append_text_cell(const struct study *study, cell_t cell, int columns,
                             struct buffer *text)
{
    char mark = study_end_mark(study, cell);
    int hops = study_hops(study, cell);
    if (hops != NO_ROUTE) {
        append_number(text, mark ? mark : study->on_path[cell] ? '*' : ' ', hops, columns);
        return;
    }
    bool wall = study->maze.grid.walls[cell];
    memset(buffer_reserve(text, columns), wall ? '#' : ' ', columns);
    text->size += columns;
    if (!wall)
        text->bytes[text->size - 1] = mark ? mark : '.';
}

void printout_text(const struct study *study, struct buffer *text)
{
    const struct grid *grid = &study->maze.grid;
    int columns = study_cell_columns(study);
    study_title(study, text);
    buffer_append_text(text, "\n");
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            append_text_cell(study, grid_cell(grid, x, y), columns, text);
        buffer_append_text(text, "\n");
    }
    study_verdict(study, text);
    buffer_append_text(text, "\n");
}

static void append_json_hops(const struct study *study, cell_t cell, struct buffer *text)
{
    int hops = study_hops(study, cell);
    if (hops == NO_ROUTE)
        buffer_append_text(text, "null");
    else
        append_number(text, 0, hops, 0);
}

static void append_json_cell(const struct grid *grid, cell_t cell, struct buffer *text)
{
    append_number(text, '[', grid_x(grid, cell), 0);
    append_number(text, ',', grid_y(grid, cell), 0);
    buffer_append_text(text, "]");
}

static void append_json_path(const struct study *study, struct buffer *text)
{
    cell_t entrance = study_entrance(study);
    buffer_append_text(text, ",\"path\":[");
    for (cell_t cell = entrance; study->on_path[cell]; cell = study_follow(study, cell)) {
        if (cell != entrance)
            buffer_append_text(text, ",");
        append_json_cell(&study->maze.grid, cell, text);
    }
    buffer_append_text(text, "]");
}

static void append_json_table(const struct study *study, struct buffer *text)
{
    const struct grid *grid = &study->maze.grid;
    buffer_append_text(text, ",\"table\":[");
    for (int y = 0; y < grid->height; y++) {
        buffer_append_text(text, y > 0 ? ",[" : "[");
        for (int x = 0; x < grid->width; x++) {
            if (x > 0)
                buffer_append_text(text, ",");
            append_json_hops(study, grid_cell(grid, x, y), text);
        }
        buffer_append_text(text, "]");
    }
    buffer_append_text(text, "]");
}

void printout_json(const struct study *study, bool with_table, struct buffer *text)
{
    const struct grid *grid = &study->maze.grid;
    buffer_printf(text, "{\"width\":%d,\"height\":%d,", grid->width, grid->height);
    if (study->generated)
        buffer_printf(text, "\"seed\":%" PRIu64 ",", study->seed);
    buffer_append_text(text, "\"from\":");
    append_json_cell(grid, study_entrance(study), text);
    buffer_append_text(text, ",\"to\":");
    append_json_cell(grid, study->maze.exit, text);
    buffer_append_text(text, ",\"hops\":");
    append_json_hops(study, study_entrance(study), text);
    buffer_printf(text, ",\"reach\":%d", study->reach);
    if (study->sweeping)
        buffer_printf(text, ",\"passes\":%d", study->sweep.passes);
    append_json_path(study, text);
    if (with_table)
        append_json_table(study, text);
    buffer_append_text(text, "}\n");
}
