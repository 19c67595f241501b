/* Reads a solo board off a terminal that shows the whole of it in the ASCII look. */
#pragma once

#include "tests/support/pty.h"

struct board_point {
    int x, y; /* in cells, from the top left */
};

/* False unless the board has exactly one such character, as it may not in the middle of a frame. */
bool ascii_board_find(struct pty *pty, char character, struct board_point *point);

/* Waits for that. */
struct board_point ascii_board_await(struct pty *pty, char character);

/* Waits until the head is on that cell. */
void ascii_board_await_head(struct pty *pty, struct board_point point);
