#include "common/route/wavefront.h"

#include <string.h>

#include "common/base/alloc.h"

enum {
    WORD_BITS = 64,
    BORDER_PLACE = WAVEFRONT_SIDE_MAX * WORD_BITS, /* in a word that no kernel touches */
};

const struct wavefront_kernel *wavefront_kernel_at(int index)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f") && index-- == 0)
        return &wavefront_avx512;
    if (__builtin_cpu_supports("avx2") && index-- == 0)
        return &wavefront_avx2;
#endif
    return index == 0 ? &wavefront_portable : NULL;
}

static void place_row(struct wavefront *table, const struct grid *grid, int y)
{
    int word = y % table->form->vectors * table->kernel->lanes + y / table->form->vectors;
    cell_t first = grid_cell(grid, 0, y);
    uint64_t floor = 0;
    for (int x = 0; x < grid->width; x++) {
        table->places[first + x] = word * WORD_BITS + x;
        floor |= (uint64_t)!grid->walls[first + x] << x;
    }
    table->board->floor[word] = floor;
}

static void allocate_board(struct wavefront *table)
{
    size_t alignment = _Alignof(struct wavefront_board);
    table->memory = xmalloc(sizeof *table->board + alignment);
    table->board = (void *)(table->memory + -(uintptr_t)table->memory % alignment);
}

void wavefront_set_walls(struct wavefront *table, const struct grid *grid)
{
    if (!table->board)
        allocate_board(table);
    memset(table->board, 0, sizeof *table->board);
    memset(table->board->counts, WAVEFRONT_BYTE_MAX, sizeof table->board->counts);

    table->form = table->kernel->forms;
    while (table->form->vectors * table->kernel->lanes < grid->height)
        table->form++;
    table->places = xrealloc(table->places, grid->size * sizeof *table->places);
    for (cell_t cell = 0; cell < grid->size; cell++)
        table->places[cell] = BORDER_PLACE;
    for (int y = 0; y < grid->height; y++)
        place_row(table, grid, y);
}

static void set_bits(uint64_t *words, const uint16_t *places, struct cell_list cells)
{
    for (int i = 0; i < cells.count; i++) {
        unsigned place = places[cells.cells[i]];
        words[place / WORD_BITS] |= (uint64_t)1 << place % WORD_BITS;
    }
}

void wavefront_build(struct wavefront *table, struct cell_list targets, struct cell_list obstacles)
{
    set_bits(table->board->targets, table->places, targets);
    set_bits(table->board->obstacles, table->places, obstacles);
    table->form->run(table->board);
}

void wavefront_free(struct wavefront *table)
{
    free(table->memory);
    free(table->places);
}
