/* What an outside bot answers: a line from a program, or the body of an HTTP response. */
#pragma once

#include "common/maze/grid.h"

enum {
    REPLY_BYTES_MAX = 256 * 1024 /* also all that a program may print between two moves */
};

struct reply {
    bool is_object;      /* anything else is not an answer at all */
    enum direction move; /* NO_DIRECTION unless "move" names one */
};

/* Takes any bytes. A byte order mark, blanks, other keys and letter case do no harm. */
struct reply reply_parse(const void *bytes, size_t size);
