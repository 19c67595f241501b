/* Finds the head of a solo snake in the ASCII look, by following the cursor through what the
 * program writes to an xterm. */
#pragma once

#include "common/base/buffer.h"

struct place {
    int x, y;
};

/* Zeroed, it is ready. */
struct head_tracker {
    struct place head; /* in cells, from a corner of the window: where '@' was last written */
    struct place cursor;
    size_t read_size;
};

/* Reads whatever has been added to the output. */
void head_tracker_read(struct head_tracker *tracker, struct buffer *output);
