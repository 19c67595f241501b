#include "common/route/sweep.h"

#include "common/base/alloc.h"

enum {
    WORD_BITS = 64,
    WALL = -1,
    NONE_DUE = INT32_MAX,
};

static uint64_t bit(unsigned index)
{
    return (uint64_t)1 << index % WORD_BITS;
}

static uint64_t bits_from(unsigned index)
{
    return ~(bit(index) - 1);
}

static bool offer(struct sweep *sweep, unsigned cell, int hops)
{
    if (sweep->hops[cell] <= hops)
        return false;
    sweep->due[cell / WORD_BITS] |= bit(cell);
    sweep->due_words[cell / WORD_BITS / WORD_BITS] |= bit(cell / WORD_BITS);
    return true;
}

static void offer_next_pass(struct sweep *sweep, cell_t cell, int hops)
{
    if (offer(sweep, cell, hops)) {
        sweep->first_due = min_int(sweep->first_due, cell);
        sweep->last_due = max_int(sweep->last_due, cell);
    }
}

void sweep_begin(struct sweep *sweep, const struct grid *grid, cell_t goal)
{
    int words = grid->size / WORD_BITS + 1;
    sweep_free(sweep);
    sweep->hops = xmalloc(grid->size * sizeof *sweep->hops);
    sweep->due = xcalloc(words, sizeof *sweep->due);
    sweep->due_words = xcalloc(words / WORD_BITS + 1, sizeof *sweep->due_words);
    sweep->stride = grid->stride;
    sweep->first_due = NONE_DUE;
    for (cell_t cell = 0; cell < grid->size; cell++)
        sweep->hops[cell] = grid->walls[cell] ? WALL : NO_ROUTE;
    sweep->hops[goal] = 0;
    FOR_EACH_DIRECTION (direction)
        offer_next_pass(sweep, grid_step(grid, goal, direction), 1);
}

/* Takes the first due cell at or after `from`. There must be one. */
static cell_t take_due(struct sweep *sweep, unsigned from)
{
    unsigned word = from / WORD_BITS;
    uint64_t cells = sweep->due[word] & bits_from(from);
    if (!cells) {
        unsigned group = (word + 1) / WORD_BITS;
        uint64_t words = sweep->due_words[group] & bits_from(word + 1);
        while (!words)
            words = sweep->due_words[++group];
        word = group * WORD_BITS + __builtin_ctzll(words);
        cells = sweep->due[word];
    }
    unsigned cell = word * WORD_BITS + __builtin_ctzll(cells);
    sweep->due[word] &= ~bit(cell);
    if (!sweep->due[word])
        sweep->due_words[word / WORD_BITS] &= ~bit(word);
    return (cell_t)cell;
}

static int best_offer(const struct sweep *sweep, cell_t cell)
{
    int vertical =
        min_int(sweep_hops(sweep, cell - sweep->stride), sweep_hops(sweep, cell + sweep->stride));
    int sideways = min_int(sweep_hops(sweep, cell - 1), sweep_hops(sweep, cell + 1));
    return min_int(vertical, sideways) + 1;
}

int sweep_pass(struct sweep *sweep)
{
    if (sweep->finished)
        return 0;
    int changed = 0;
    cell_t cell = sweep->first_due;
    cell_t last = sweep->last_due;
    sweep->passes++;
    sweep->finished = cell == NONE_DUE;
    sweep->first_due = NONE_DUE;
    sweep->last_due = NO_CELL;
    for (; cell <= last; cell++, changed++) {
        cell = take_due(sweep, cell);
        int hops = sweep->hops[cell] = best_offer(sweep, cell);
        offer_next_pass(sweep, cell - sweep->stride, hops + 1);
        offer_next_pass(sweep, cell - 1, hops + 1);
        if (offer(sweep, cell + 1, hops + 1))
            last = max_int(last, cell + 1);
        if (offer(sweep, cell + sweep->stride, hops + 1))
            last = max_int(last, cell + sweep->stride);
    }
    return changed;
}

void sweep_free(struct sweep *sweep)
{
    free(sweep->hops);
    free(sweep->due);
    free(sweep->due_words);
    *sweep = (struct sweep){0};
}
