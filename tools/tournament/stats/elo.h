/* Elo ratings by maximum likelihood, with 95% intervals.
 *
 * The model is Bradley and Terry's, with a draw as half a win and a game of many snakes as a duel
 * between every two of them. Each bot is also given one imaginary draw, shared among the others,
 * which keeps a perfect score finite.
 *
 * Games on one seed are not independent, so the intervals do not assume it: results are summed in
 * batches of whole seeds, and the spread between batches sets the width (a sandwich estimate).
 * While there are few batches, it leans on the width for independent games. All sums are whole
 * numbers, so the order of the games never matters, and memory does not grow with them. */
#pragma once

#include "common/base/util.h"

enum {
    ELO_BATCHES = 256,
    ELO_AVERAGE = 1500,
};

/* Of the bot with the higher number against one with a lower. */
struct meetings {
    uint32_t games;
    uint32_t half_points;
};

/* `{.bot_count = count, .slots = slots}` is empty and ready. */
struct evidence {
    int bot_count;
    int slots;
    struct meetings *batches[ELO_BATCHES];
};

/* `half_points` is 2 if `bot` beat `other`, 1 for a draw and 0 for a loss. Results with different
 * `sample` numbers must be independent and alike in kind. */
void evidence_add(struct evidence *evidence, int sample, int bot, int other, int half_points);
void evidence_free(struct evidence *evidence);

struct ratings {
    int bot_count;
    double *elo;
    double *covariance; /* scaled so that a square root is half of a 95% interval */
};

struct ratings ratings_fit(const struct evidence *evidence);

/* Half of the 95% interval: of a rating against the average, and of the gap between two. */
double ratings_margin(const struct ratings *ratings, int bot);
double ratings_gap_margin(const struct ratings *ratings, int bot, int other);

void ratings_free(struct ratings *ratings);

/* The share of the points that a bot so much stronger should take. */
double elo_expected_score(double gap);
