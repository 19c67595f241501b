/* A set of cells that empties in constant time, for searches that touch little of a large board. */
#pragma once

#include <string.h>

#include "common/base/alloc.h"
#include "common/maze/grid.h"

struct marks {
    uint32_t *stamps; /* by cell; release with free() */
    uint32_t stamp;
    int size;
};

static inline struct marks marks_create(const struct grid *grid)
{
    return (struct marks){xcalloc(grid->size, sizeof(uint32_t)), 1, grid->size};
}

static inline void marks_clear(struct marks *marks)
{
    if (UNLIKELY(++marks->stamp == 0)) {
        memset(marks->stamps, 0, marks->size * sizeof *marks->stamps);
        marks->stamp = 1;
    }
}

static inline void marks_add(struct marks *marks, cell_t cell)
{
    marks->stamps[cell] = marks->stamp;
}

static inline void marks_remove(struct marks *marks, cell_t cell)
{
    marks->stamps[cell] = 0;
}

static inline bool marks_has(const struct marks *marks, cell_t cell)
{
    return marks->stamps[cell] == marks->stamp;
}
