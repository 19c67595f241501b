/* The bit-parallel search, written once over vector types. A file for an instruction set defines
 *
 *     vector                   some lanes of uint64_t
 *     VECTOR_CODE              the attributes that its functions need
 *     lanes_up, lanes_down     move every lane one place, filling with zero
 *     any_bit                  whether a vector has a bit set
 *
 * then includes this, and lists its forms with DEFINE_FORM.
 *
 * Counts build up as bit planes in Gray code, where only one bit differs from each number to the
 * next. So a hop flips the cells reached so far in just one plane. */
#pragma once

#include <string.h>

#include "common/route/unrolled.h"
#include "common/route/wavefront.h"

enum {
    LANES = sizeof(vector) / sizeof(uint64_t),
    VECTORS_MAX = WAVEFRONT_SIDE_MAX / LANES,
    PLANES = 16,
    HOPS_PER_LAP = 4,
};

/* Inlined and unrolled for a constant number of vectors, the arrays become registers. */
#define KERNEL_PART static ALWAYS_INLINE VECTOR_CODE

#define DEFINE_FORM(vectors)                                             \
    static VECTOR_CODE void run_##vectors(struct wavefront_board *board) \
    {                                                                    \
        run(board, vectors);                                             \
    }

KERNEL_PART vector load(const uint64_t *words, int index)
{
    vector lanes;
    memcpy(&lanes, words + index * LANES, sizeof lanes);
    return lanes;
}

KERNEL_PART void store(void *words, int index, vector lanes)
{
    memcpy((char *)words + index * sizeof lanes, &lanes, sizeof lanes);
}

/* Flips the reached cells in `plane`, then reaches one hop further. Returns the cells added. */
KERNEL_PART vector hop(vector *reached, const vector *open, vector *plane, int vectors)
{
    vector above = lanes_up(reached[vectors - 1]);
    vector below_last = lanes_down(reached[0]);
    vector added = {0};
    UNROLLED
    for (int i = 0; i < vectors; i++) {
        vector rows = reached[i];
        vector below = i + 1 < vectors ? reached[i + 1] : below_last;
        plane[i] ^= rows;
        reached[i] = ((rows | (rows + rows) | rows >> 1) | above | below) & open[i];
        added |= reached[i] ^ rows;
        above = rows;
    }
    return added;
}

/* Makes one round of a transposition, swapping blocks `span` bits wide. */
KERNEL_PART void swap_blocks(vector *bits, int span, uint64_t low_blocks)
{
    UNROLLED
    for (int i = 0; i < 8; i++) {
        if (i & span)
            continue;
        vector low = bits[i];
        vector high = bits[i + span];
        bits[i] = low ^ ((low ^ high << span) & ~low_blocks);
        bits[i + span] = high ^ ((high ^ low >> span) & low_blocks);
    }
}

/* Turns eight planes of vector `index` into one byte of each of its counts. `carry` brings down the
 * sum of the planes above, which is what turns Gray code into binary. */
KERNEL_PART void decode_byte(struct wavefront_board *board, vector planes[][VECTORS_MAX], int byte,
                             int index, vector reached, vector *carry)
{
    vector bits[8];
    UNROLLED
    for (int bit = 7; bit >= 0; bit--) {
        *carry ^= planes[8 * byte + bit][index];
        bits[bit] = *carry | ~reached;
    }
    swap_blocks(bits, 4, 0x0f0f0f0f0f0f0f0f);
    swap_blocks(bits, 2, 0x3333333333333333);
    swap_blocks(bits, 1, 0x5555555555555555);
    UNROLLED
    for (int bit = 0; bit < 8; bit++)
        store(board->counts[byte][bit], index, bits[bit]);
}

KERNEL_PART void clear_planes(vector planes[][VECTORS_MAX], int first, int end, int vectors)
{
    UNROLLED
    for (int plane = first; plane < end; plane++) {
        UNROLLED
        for (int i = 0; i < vectors; i++)
            planes[plane][i] = (vector){0};
    }
}

KERNEL_PART void run(struct wavefront_board *board, int vectors)
{
    vector open[VECTORS_MAX], reached[VECTORS_MAX], ones[VECTORS_MAX], twos[VECTORS_MAX];
    vector planes[PLANES][VECTORS_MAX];
    clear_planes(planes, 2, 8, vectors);
    UNROLLED
    for (int i = 0; i < vectors; i++) {
        open[i] = load(board->floor, i) & ~load(board->obstacles, i);
        reached[i] = load(board->targets, i) & open[i];
        ones[i] = twos[i] = (vector){0};
        store(board->targets, i, (vector){0});
        store(board->obstacles, i, (vector){0});
    }

    unsigned hops = 0;
    for (bool growing = true; growing;) {
        hops += HOPS_PER_LAP;
        if (hops == WAVEFRONT_BYTE_MAX + 1)
            clear_planes(planes, 8, PLANES, vectors);
        hop(reached, open, ones, vectors);
        hop(reached, open, twos, vectors);
        hop(reached, open, ones, vectors);
        growing = any_bit(hop(reached, open, planes[__builtin_ctz(hops)], vectors));
    }

    /* A cell was flipped at every hop after its own, so the planes differ from its count by the
     * Gray code of the total. Flipping by that too leaves the count. */
    for (unsigned gray = (hops ^ hops >> 1) & ~3U; gray; gray &= gray - 1) {
        UNROLLED
        for (int i = 0; i < vectors; i++)
            planes[__builtin_ctz(gray)][i] ^= reached[i];
    }
    vector ends[VECTORS_MAX];
    UNROLLED
    for (int i = 0; i < vectors; i++) {
        planes[0][i] = ones[i];
        planes[1][i] = hops & HOPS_PER_LAP ? ~twos[i] : twos[i];
        ends[i] = reached[i];
    }
    board->wide = hops > WAVEFRONT_BYTE_MAX;
    for (int i = 0; i < vectors; i++) {
        vector carry = {0};
        if (board->wide)
            decode_byte(board, planes, 1, i, ends[i], &carry);
        decode_byte(board, planes, 0, i, ends[i], &carry);
    }
}
