/* The best solo score on each board, kept in the store `best-scores`. A board is any short text
 * that tells it from others, such as "open 20x20". */
#pragma once

#include "common/base/error.h"

/* 0 if there is none, or if the file cannot be read; recording then says why. */
int best_scores_get(const char *board);

/* Keeps the score if it is higher than the best so far. */
bool best_scores_record(const char *board, int score, struct error *error);
