/* A game of one move, put to a program outside any seat. It shows what a real game cannot: whether
 * an answer is stuck in the program's buffer, and whether it answers `start` and `end` too. */
#pragma once

#include "server/match.h"
#include "tools/battlesnake/waiter.h"

struct rehearsal {
    int answers;         /* lines that were JSON objects; one is right */
    bool only_at_end;    /* the first came only once its input had been closed */
    int first_answer_ms; /* from launch */
    size_t output_bytes;
    struct buffer unended; /* output after the last newline */
    struct error not_json; /* quotes the first other line, if there was one */
    struct error exit;     /* how it exited, if it did so with its input still open */
};

/* Plays slot 0 of a match that has just started. Free `unended` afterwards. */
void rehearse(struct rehearsal *rehearsal, const char *command, struct match *match,
              struct waiter *waiter, int move_ms);
