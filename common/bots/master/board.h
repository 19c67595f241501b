/* Sets of cells on Battlesnake's standard 11x11 board, in 128 bits.
 *
 * Each half holds one colour of the checkerboard. Every hop changes colour, so the front of a fill
 * is always one machine word. Cell number n = y * 11 + x has the colour n % 2, and bit n / 2. */
#pragma once

#include "common/maze/grid.h"

enum {
    BOARD_SIDE = 11,
    BOARD_STRIDE = BOARD_SIDE + 2, /* of its grid */
};

typedef unsigned __int128 board;

#define BOARD_CELL(x, y) ((board)1 << (((x) + (y)) % 2 * 64 + ((y)*BOARD_SIDE + (x)) / 2))
#define BOARD_MIDDLE_FIVE(line, n) (line(3, n) | line(4, n) | line(5, n) | line(6, n) | line(7, n))
#define BOARD_ELEVEN(line, n)                                                                      \
    (line(0, n) | line(1, n) | line(2, n) | BOARD_MIDDLE_FIVE(line, n) | line(8, n) | line(9, n) | \
     line(10, n))
#define BOARD_CELL_DOWN(y, x) BOARD_CELL(x, y)
#define BOARD_ROW(y) BOARD_ELEVEN(BOARD_CELL, y)
#define BOARD_COLUMN(x) BOARD_ELEVEN(BOARD_CELL_DOWN, x)
#define BOARD_MIDDLE_ROW(y) BOARD_MIDDLE_FIVE(BOARD_CELL, y)

/* 61 cells have colour 0, and 60 colour 1. */
static const board board_all = (((board)1 << 60) - 1) << 64 | (((board)1 << 61) - 1);
static const board board_left = BOARD_COLUMN(0);
static const board board_right = BOARD_COLUMN(10);
static const board board_rim = (BOARD_COLUMN(0) ^ BOARD_COLUMN(10)) | BOARD_ROW(0) | BOARD_ROW(10);
static const board board_middle = BOARD_MIDDLE_ROW(3) | BOARD_MIDDLE_ROW(4) | BOARD_MIDDLE_ROW(5) |
                                  BOARD_MIDDLE_ROW(6) | BOARD_MIDDLE_ROW(7);

static inline int board_colour(cell_t cell)
{
    return cell & 1;
}

/* A cell's bit within the half of its colour; 0 for the border. */
static inline uint64_t board_bit(cell_t cell)
{
#define BIT(x, y) ((uint64_t)1 << ((y)*BOARD_SIDE + (x)) / 2)
#define ROW(y)                                                                                 \
    0, BIT(0, y), BIT(1, y), BIT(2, y), BIT(3, y), BIT(4, y), BIT(5, y), BIT(6, y), BIT(7, y), \
        BIT(8, y), BIT(9, y), BIT(10, y), 0
    static const uint64_t bits[BOARD_STRIDE * BOARD_STRIDE] = {
        [BOARD_STRIDE] = ROW(0),
        ROW(1),
        ROW(2),
        ROW(3),
        ROW(4),
        ROW(5),
        ROW(6),
        ROW(7),
        ROW(8),
        ROW(9),
        ROW(10),
    };
#undef ROW
#undef BIT
    return bits[cell];
}

static inline uint64_t board_half(board cells, int colour)
{
    return (uint64_t)(colour ? cells >> 64 : cells);
}

static inline board board_join(const uint64_t halves[2])
{
    return (board)halves[1] << 64 | halves[0];
}

static inline int board_count(board cells)
{
    return __builtin_popcountll(board_half(cells, 0)) + __builtin_popcountll(board_half(cells, 1));
}

/* The neighbours of cells of one colour, which have the other. May include bits off the board. */
static inline uint64_t board_hop(uint64_t cells, int colour)
{
    return (cells & ~board_half(board_right, colour)) << colour |
           (cells & ~board_half(board_left, colour)) >> (1 - colour) | cells << (5 + colour) |
           cells >> (6 - colour);
}

static inline board board_neighbours(board cells)
{
    return board_join(
        (uint64_t[]){board_hop(board_half(cells, 1), 1), board_hop(board_half(cells, 0), 0)});
}

/* The top left corners of the 2x2 squares that lie wholly in a set. */
static inline board board_squares(board cells)
{
    uint64_t even = board_half(cells & ~board_right, 0) & board_half(cells, 1);
    uint64_t odd = board_half(cells & ~board_right, 1) & board_half(cells, 0) >> 1;
    return board_join((uint64_t[]){even & odd >> 5, odd & even >> 6});
}
