#include "common/maze/map_text.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

enum letter {
    LETTER_UNKNOWN,
    LETTER_FREE,
    LETTER_WALL,
    LETTER_START,
    LETTER_EXIT
};

struct alphabet {
    const char *legend;
    uint8_t letters[UINT8_MAX + 1];
};

static const struct alphabet drawing_alphabet = {
    "a drawing holds only # (wall), . or space (free), * (start) and X (exit)",
    {['#'] = LETTER_WALL,
     ['.'] = LETTER_FREE,
     [' '] = LETTER_FREE,
     ['*'] = LETTER_START,
     ['X'] = LETTER_EXIT,
     ['x'] = LETTER_EXIT},
};

static const struct alphabet moving_ai_alphabet = {
    "the rows of a .map hold only . G S (free) and @ O T W (wall)",
    {['.'] = LETTER_FREE,
     ['G'] = LETTER_FREE,
     ['S'] = LETTER_FREE,
     ['@'] = LETTER_WALL,
     ['O'] = LETTER_WALL,
     ['T'] = LETTER_WALL,
     ['W'] = LETTER_WALL},
};

/* A place in the text. Copy it to come back there. */
struct reader {
    const char *rest, *end;
    const char *line; /* the current one, without its ending or the blanks before that */
    size_t length;
    int number;
};

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

/* Lines end in LF, CRLF or CR, or in the CR CR LF that Windows makes of CRLF written as text. */
static bool next_line(struct reader *reader)
{
    const char *at = reader->rest;
    if (at == reader->end)
        return false;
    reader->line = at;
    while (at < reader->end && *at != '\n' && *at != '\r')
        at++;
    reader->length = at - reader->line;
    while (reader->length > 0 && is_blank(reader->line[reader->length - 1]))
        reader->length--;
    at += reader->end - at >= 3 && memcmp(at, "\r\r\n", 3) == 0;
    at += at < reader->end && *at == '\r';
    at += at < reader->end && *at == '\n';
    reader->rest = at;
    reader->number++;
    return true;
}

static bool next_filled_line(struct reader *reader)
{
    while (next_line(reader)) {
        if (reader->length > 0)
            return true;
    }
    return false;
}

/* If the line starts with the word, in any letter case, drops that and the blanks around it. */
static bool take_word(struct reader *reader, const char *word)
{
    size_t at = 0;
    while (at < reader->length && is_blank(reader->line[at]))
        at++;
    size_t length = strlen(word);
    if (reader->length - at < length || strncasecmp(reader->line + at, word, length) != 0)
        return false;
    for (at += length; at < reader->length && is_blank(reader->line[at]);)
        at++;
    reader->line += at;
    reader->length -= at;
    return true;
}

static bool refuse_letter(uint8_t letter, int x, const struct alphabet *alphabet,
                          struct error *error)
{
    char quoted[] = {'\'', (char)letter, '\'', '\0'};
    const char *what = letter == '\t'                   ? "a tab"
                       : letter > 0x7f                  ? "a character that is not ASCII"
                       : letter < ' ' || letter == 0x7f ? "a control character"
                                                        : quoted;
    return error_input(error, "column %d has %s, but %s", x + 1, what, alphabet->legend);
}

static bool read_mark(struct maze *maze, enum letter letter, cell_t cell, struct error *error)
{
    if (letter == LETTER_EXIT && maze->exit != NO_CELL)
        return error_input(error, "a second exit; keep only one X");
    if (letter == LETTER_START && maze->mark_count == MAZE_STARTS_MAX)
        return error_input(error, "more than %d starts; remove some of the *", MAZE_STARTS_MAX);
    if (letter == LETTER_EXIT)
        maze->exit = cell;
    else
        maze->marks[maze->mark_count++] = cell;
    return true;
}

static bool read_row(struct maze *maze, const struct reader *reader, int y,
                     const struct alphabet *alphabet, struct error *error)
{
    cell_t first = grid_cell(&maze->grid, 0, y);
    for (int x = 0; x < (int)reader->length; x++) {
        enum letter letter = alphabet->letters[(uint8_t)reader->line[x]];
        maze->grid.walls[first + x] = letter == LETTER_WALL;
        if (letter == LETTER_UNKNOWN)
            return refuse_letter(reader->line[x], x, alphabet, error);
        if (letter >= LETTER_START && !read_mark(maze, letter, first + x, error))
            return false;
    }
    return true;
}

static bool read_drawing(struct maze *maze, struct reader *reader, struct error *error)
{
    struct reader top = *reader;
    int width = 0;
    int height = 0;
    do {
        height = reader->number - top.number + 1;
        if (reader->length > GRID_SIDE_MAX || height > GRID_SIDE_MAX)
            return error_input(error, "the drawing is over the limit of %d %s", GRID_SIDE_MAX,
                               height > GRID_SIDE_MAX ? "rows" : "columns");
        width = max_int(width, (int)reader->length);
    } while (next_filled_line(reader));

    maze_reset(maze, width, height);
    *reader = top;
    for (int y = 0; y < height; y++) {
        if (!read_row(maze, reader, y, &drawing_alphabet, error))
            return false;
        next_line(reader);
    }
    return true;
}

static bool read_side(const struct reader *reader, const char *name, int *side, struct error *error)
{
    size_t at = 0;
    for (*side = 0; at < reader->length && isdigit((uint8_t)reader->line[at]); at++)
        *side = min_int(*side * 10 + reader->line[at] - '0', GRID_SIDE_MAX + 1);
    if (at < reader->length || *side == 0)
        return error_input(error, "the %s must be a whole number from 1 to %d", name,
                           GRID_SIDE_MAX);
    if (*side > GRID_SIDE_MAX)
        return error_input(error, "the %s is over the limit of %d", name, GRID_SIDE_MAX);
    return true;
}

static bool read_header(struct reader *reader, int *width, int *height, struct error *error)
{
    while (!take_word(reader, "map")) {
        if (take_word(reader, "width")) {
            if (!read_side(reader, "width", width, error))
                return false;
        } else if (take_word(reader, "height")) {
            if (!read_side(reader, "height", height, error))
                return false;
        } else if (!take_word(reader, "type")) {
            return error_input(error, "expected 'type', 'height', 'width' or 'map' in the header");
        }
        if (!next_filled_line(reader))
            return error_input(error, "the file ends before the line 'map' and the rows");
    }
    if (*width == 0 || *height == 0)
        return error_input(error, "the header gives no %s before 'map'",
                           *height == 0 ? "height" : "width");
    return true;
}

static bool read_moving_ai(struct maze *maze, struct reader *reader, struct error *error)
{
    int width = 0;
    int height = 0;
    if (!read_header(reader, &width, &height, error))
        return false;
    maze_reset(maze, width, height);
    for (int y = 0; y < height; y++) {
        if (!next_filled_line(reader))
            return error_input(error, "the file ends after %d of the %d rows in its header", y,
                               height);
        if (reader->length != (size_t)width)
            return error_input(error, "this row has %zu cells, but the header says width %d",
                               reader->length, width);
        if (!read_row(maze, reader, y, &moving_ai_alphabet, error))
            return false;
    }
    if (next_filled_line(reader))
        return error_input(error, "one row too many: the header says height %d", height);
    return true;
}

static bool starts_with(const struct reader *reader, const char *bytes)
{
    return (size_t)(reader->end - reader->rest) >= strlen(bytes) &&
           memcmp(reader->rest, bytes, strlen(bytes)) == 0;
}

static bool read_any(struct maze *maze, struct reader *reader, struct error *error)
{
    if (starts_with(reader, "\xff\xfe") || starts_with(reader, "\xfe\xff"))
        return error_input(error, "the file is UTF-16; save it as UTF-8 or plain text");
    reader->rest += text_bom_size(reader->rest, reader->end - reader->rest);
    if (!next_filled_line(reader))
        return error_input(error, "the map is empty; draw it with # for walls and . for floor");
    struct reader peek = *reader;
    if (take_word(&peek, "type") || take_word(&peek, "height") || take_word(&peek, "width"))
        return read_moving_ai(maze, reader, error);
    return read_drawing(maze, reader, error);
}

bool map_text_read(struct maze *maze, const void *bytes, size_t size, struct error *error)
{
    const char *text = size > 0 ? bytes : "";
    struct reader reader = {.rest = text, .end = text + size};
    if (read_any(maze, &reader, error))
        return true;
    error_prefix(error, "line %d", max_int(reader.number, 1));
    return false;
}

void map_text_write(const struct maze *maze, struct buffer *text)
{
    const struct grid *grid = &maze->grid;
    int row_size = grid->width + 1;
    uint8_t *rows = buffer_reserve(text, (size_t)row_size * grid->height);
    text->size += (size_t)row_size * grid->height;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            rows[y * row_size + x] = grid->walls[grid_cell(grid, x, y)] ? '#' : '.';
        rows[y * row_size + grid->width] = '\n';
    }
    for (int i = 0; i < maze->mark_count; i++)
        rows[grid_y(grid, maze->marks[i]) * row_size + grid_x(grid, maze->marks[i])] = '*';
    if (maze->exit != NO_CELL)
        rows[grid_y(grid, maze->exit) * row_size + grid_x(grid, maze->exit)] = 'X';
}
