#include "tools/tournament/stats/sprt.h"

#include "tools/tournament/stats/elo.h"

/* The normal approximation, with the variance taken from the samples. One imaginary seed won and
 * one lost keep that variance from starting at zero. */
static double log_ratio(const struct sprt *sprt)
{
    double seeds = (double)sprt->games / sprt->slots;
    double mean = (sprt->sum + 1) / (seeds + 2);
    double variance = (sprt->sum_of_squares + 1) / (seeds + 2) - mean * mean;
    double even = elo_expected_score(0);
    double better = elo_expected_score(sprt->elo);
    return (better - even) * (sprt->sum - seeds * (even + better) / 2) / variance;
}

bool sprt_add(struct sprt *sprt, int game, int half_points)
{
    if (sprt->verdict != VERDICT_OPEN || game != sprt->games + 1)
        return false;
    sprt->half_points += half_points;
    if (++sprt->games % sprt->slots)
        return true;
    double score = sprt->half_points / (2.0 * sprt->slots);
    sprt->half_points = 0;
    sprt->sum += score;
    sprt->sum_of_squares += score * score;
    sprt->log_ratio = log_ratio(sprt);
    if (sprt->log_ratio >= SPRT_BOUND)
        sprt->verdict = VERDICT_BETTER;
    else if (sprt->log_ratio <= -SPRT_BOUND)
        sprt->verdict = VERDICT_NOT_BETTER;
    return true;
}

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"open", "better", "not better"};
    return names[verdict];
}
