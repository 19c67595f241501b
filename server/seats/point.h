/* Battlesnake's coordinates, whose origin is at the bottom left, and how JSON is printed by hand
 * where a profile asked for it. */
#pragma once

#include "common/base/buffer.h"
#include "common/maze/grid.h"

struct point {
    int x, y;
};

static inline struct point point_of(const struct grid *grid, cell_t cell)
{
    return (struct point){grid_x(grid, cell), grid->height - 1 - grid_y(grid, cell)};
}

static inline cell_t point_cell(const struct grid *grid, struct point point)
{
    return grid_cell(grid, point.x, grid->height - 1 - point.y);
}

/* Appends `before`, then a number. */
static inline void print_number(struct buffer *out, const char *before, int number)
{
    char digits[12];
    char *first = digits + sizeof digits;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *--first = '-';
    buffer_append_text(out, before);
    buffer_append(out, first, (size_t)(digits + sizeof digits - first));
}

/* Closes a list whose every item was printed with a comma after it. */
static inline void print_list_end(struct buffer *out)
{
    if (out->bytes[out->size - 1] == ',')
        out->size--;
    buffer_append_text(out, "]");
}
