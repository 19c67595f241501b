/* A sequential probability ratio test between two bots: is the first no stronger than the second,
 * or stronger by `elo`? It errs either way about one time in twenty.
 *
 * The games of a seed, one from each seat, count as one sample. They count only in their planned
 * order: short games finish first, and taking them first would favour whoever wins quickly. */
#pragma once

#include "common/base/util.h"

enum verdict {
    VERDICT_OPEN,
    VERDICT_BETTER,
    VERDICT_NOT_BETTER
};

/* `{.elo = elo, .slots = slots}` is ready. */
struct sprt {
    int elo;
    int slots;
    int games;
    int half_points; /* of the seed in progress */
    double sum, sum_of_squares;
    double log_ratio;
    enum verdict verdict;
};

/* The log ratio at which it ends, on either side of zero: ln(0.95 / 0.05). */
#define SPRT_BOUND 2.944439

/* Takes how the first bot did against the second, 0 to 2. False, and nothing changes, unless it is
 * still open and this is the next game. */
bool sprt_add(struct sprt *sprt, int game, int half_points);

/* "open", "better" or "not better". */
const char *verdict_name(enum verdict verdict);
