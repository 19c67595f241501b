/* The routing table of a small board, built by a bit-parallel search.
 *
 * A row is one 64-bit word, and the set of cells reached so far stays in vector registers, where a
 * few shifts advance the whole front by one hop. So a table costs what its longest route does,
 * whatever the number of cells, and is always built afresh. */
#pragma once

#include "common/route/routes.h"

enum {
    WAVEFRONT_SIDE_MAX = 64,
    WAVEFRONT_WORDS = WAVEFRONT_SIDE_MAX + 8, /* the rows, a word for the border, and alignment */
    WAVEFRONT_BYTE_MAX = 255,
};

/* What a kernel reads and writes. A cell's place is 64 * its row's word + its column. */
struct wavefront_board {
    _Alignas(64) uint64_t floor[WAVEFRONT_WORDS]; /* not walls */
    uint64_t targets[WAVEFRONT_WORDS];            /* a run clears these two, ready for the next */
    uint64_t obstacles[WAVEFRONT_WORDS];
    /* The low and the high byte of each count, at [place % 8][place / 8]; all ones for no route. */
    uint8_t counts[2][8][WAVEFRONT_WORDS * 8];
    bool wide; /* some route is long enough to need the high bytes */
};

/* A kernel's code for boards that fill this many vectors. Row y is in lane y / vectors of vector
 * y % vectors, so that the rows above and below are nearly always in the same lane. */
struct wavefront_form {
    int vectors;
    void (*run)(struct wavefront_board *board);
};

struct wavefront_kernel {
    const char *instruction_set;
    int lanes;
    const struct wavefront_form *forms; /* smallest first, up to one that fits any board */
};

/* The kernels that this processor can run, fastest first; NULL past the last. */
const struct wavefront_kernel *wavefront_kernel_at(int index);

extern const struct wavefront_kernel wavefront_avx512, wavefront_avx2, wavefront_portable;

/* Zeroed but for the kernel, it is ready for walls. */
struct wavefront {
    const struct wavefront_kernel *kernel;
    const struct wavefront_form *form;
    char *memory;
    struct wavefront_board *board; /* aligned within that */
    uint16_t *places;              /* indexed by cell */
};

void wavefront_set_walls(struct wavefront *table, const struct grid *grid);
void wavefront_build(struct wavefront *table, struct cell_list targets, struct cell_list obstacles);
void wavefront_free(struct wavefront *table);

static inline int wavefront_hops(const struct wavefront *table, cell_t cell)
{
    const struct wavefront_board *board = table->board;
    unsigned place = table->places[cell];
    int low = board->counts[0][place % 8][place / 8];
    if (!board->wide)
        return low == WAVEFRONT_BYTE_MAX ? NO_ROUTE : low;
    int high = board->counts[1][place % 8][place / 8];
    return high == WAVEFRONT_BYTE_MAX ? NO_ROUTE : high << 8 | low;
}
