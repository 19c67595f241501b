#include "tools/tournament/stats/elo.h"

#include <math.h>
#include <string.h>

#include "common/base/alloc.h"

/* Strengths are natural logarithms of odds until the very end. */
#define ELO_PER_STRENGTH (400 / M_LN10)
#define NORMAL_95 1.959964
#define CONVERGED_STEP 1e-9

enum {
    NEWTON_STEPS_MAX = 200,
    ASSUMED_BATCHES = 3, /* how much the width for independent games counts for */
};

static int pair_index(int higher, int lower)
{
    return higher * (higher - 1) / 2 + lower;
}

static struct meetings *meetings_new(int bot_count)
{
    return xcalloc((size_t)pair_index(bot_count, 0), sizeof(struct meetings));
}

void evidence_add(struct evidence *evidence, int sample, int bot, int other, int half_points)
{
    struct meetings **batch = &evidence->batches[sample % ELO_BATCHES];
    if (UNLIKELY(!*batch))
        *batch = meetings_new(evidence->bot_count);
    struct meetings *pair = &(*batch)[pair_index(max_int(bot, other), min_int(bot, other))];
    pair->games++;
    pair->half_points += (uint32_t)(bot > other ? half_points : 2 - half_points);
}

void evidence_free(struct evidence *evidence)
{
    for (int i = 0; i < ELO_BATCHES; i++)
        free(evidence->batches[i]);
}

double elo_expected_score(double gap)
{
    return 1 / (1 + exp(-gap / ELO_PER_STRENGTH));
}

/* Square matrices have a row and a column for each bot. */
struct fit {
    int count;
    struct meetings *totals;
    int batch_count;
    double imagined_games; /* for each pair */
    double *strength;
    double *inverse; /* of the likelihood's curvature */
};

static double *matrix_new(int count)
{
    return xcalloc((size_t)count * count, sizeof(double));
}

static void matrix_add_pair(double *matrix, int count, int a, int b, double weight)
{
    matrix[a * count + a] += weight;
    matrix[b * count + b] += weight;
    matrix[a * count + b] -= weight;
    matrix[b * count + a] -= weight;
}

/* Gauss-Jordan in place. A positive definite matrix needs no pivoting. */
static void matrix_invert(double *matrix, int count)
{
    for (int pivot = 0; pivot < count; pivot++) {
        double *pivot_row = &matrix[pivot * count];
        double scale = 1 / pivot_row[pivot];
        pivot_row[pivot] = 1;
        for (int column = 0; column < count; column++)
            pivot_row[column] *= scale;
        for (int row = 0; row < count; row++) {
            if (row == pivot)
                continue;
            double factor = matrix[row * count + pivot];
            matrix[row * count + pivot] = 0;
            for (int column = 0; column < count; column++)
                matrix[row * count + column] -= factor * pivot_row[column];
        }
    }
}

static double *matrix_product(const double *left, const double *right, int count)
{
    double *product = matrix_new(count);
    for (int row = 0; row < count; row++)
        for (int k = 0; k < count; k++)
            for (int column = 0; column < count; column++)
                product[row * count + column] += left[row * count + k] * right[k * count + column];
    return product;
}

static double win_chance(const struct fit *fit, int a, int b)
{
    return 1 / (1 + exp(fit->strength[b] - fit->strength[a]));
}

/* The points that each bot took beyond what its strength predicts. */
static void find_surplus(const struct fit *fit, const struct meetings *meetings,
                         double imagined_games, double *surplus)
{
    memset(surplus, 0, fit->count * sizeof *surplus);
    for (int a = 1; a < fit->count; a++) {
        for (int b = 0; b < a; b++) {
            struct meetings pair = meetings[pair_index(a, b)];
            double points = (pair.half_points + imagined_games) / 2;
            double extra = points - (pair.games + imagined_games) * win_chance(fit, a, b);
            surplus[a] += extra;
            surplus[b] -= extra;
        }
    }
}

/* Only gaps matter to the likelihood. Adding a constant to every entry pins the average. */
static void invert_curvature(struct fit *fit)
{
    for (int i = 0; i < fit->count * fit->count; i++)
        fit->inverse[i] = 1.0 / fit->count;
    for (int a = 1; a < fit->count; a++) {
        for (int b = 0; b < a; b++) {
            double chance = win_chance(fit, a, b);
            double games = fit->totals[pair_index(a, b)].games + fit->imagined_games;
            matrix_add_pair(fit->inverse, fit->count, a, b, games * chance * (1 - chance));
        }
    }
    matrix_invert(fit->inverse, fit->count);
}

/* One step of Newton's method, shortened where it could overshoot. Returns its full length. */
static double improve(struct fit *fit)
{
    double *surplus = xcalloc((size_t)fit->count, sizeof *surplus);
    double *step = xcalloc((size_t)fit->count, sizeof *step);
    find_surplus(fit, fit->totals, fit->imagined_games, surplus);
    invert_curvature(fit);
    double longest = 0;
    for (int a = 0; a < fit->count; a++) {
        for (int b = 0; b < fit->count; b++)
            step[a] += fit->inverse[a * fit->count + b] * surplus[b];
        longest = fmax(longest, fabs(step[a]));
    }
    for (int a = 0; a < fit->count; a++)
        fit->strength[a] += step[a] / fmax(1, 2 * longest);
    free(surplus);
    free(step);
    return longest;
}

/* The covariance of the bots' points: as seen between batches, blended with what independent games
 * would give. A game of n snakes varies (n + 1) / 3 times as much as its duels would apart. */
static double *points_covariance(const struct fit *fit, const struct evidence *evidence)
{
    int count = fit->count;
    double freedom = max_int(fit->batch_count - 1, 0) + ASSUMED_BATCHES;
    double *covariance = matrix_new(count);
    double *surplus = xcalloc((size_t)count, sizeof *surplus);
    for (int i = 0; i < ELO_BATCHES; i++) {
        if (!evidence->batches[i])
            continue;
        find_surplus(fit, evidence->batches[i], 0, surplus);
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count; b++)
                covariance[a * count + b] += surplus[a] * surplus[b] * fit->batch_count / freedom;
    }
    free(surplus);

    double assumed = (evidence->slots + 1) / 3.0 * ASSUMED_BATCHES / freedom;
    for (int a = 1; a < count; a++) {
        for (int b = 0; b < a; b++) {
            double chance = win_chance(fit, a, b);
            double played = fit->totals[pair_index(a, b)].games * chance * (1 - chance);
            matrix_add_pair(covariance, count, a, b, assumed * played + fit->imagined_games / 4);
        }
    }
    return covariance;
}

/* Student's t to first order, with Satterthwaite's degrees of freedom for the blend. */
static double critical_value(int batch_count)
{
    double seen = max_int(batch_count - 1, 0);
    double inverse_freedom = seen / ((seen + ASSUMED_BATCHES) * (seen + ASSUMED_BATCHES));
    return NORMAL_95 * (1 + (NORMAL_95 * NORMAL_95 + 1) / 4 * inverse_freedom);
}

static void add_up_batches(struct fit *fit, const struct evidence *evidence)
{
    for (int i = 0; i < ELO_BATCHES; i++) {
        const struct meetings *batch = evidence->batches[i];
        if (!batch)
            continue;
        fit->batch_count++;
        for (int pair = 0; pair < pair_index(fit->count, 0); pair++) {
            fit->totals[pair].games += batch[pair].games;
            fit->totals[pair].half_points += batch[pair].half_points;
        }
    }
}

struct ratings ratings_fit(const struct evidence *evidence)
{
    int count = evidence->bot_count;
    assert(count >= 2);
    struct fit fit = {
        .count = count,
        .totals = meetings_new(count),
        .imagined_games = 1.0 / (count - 1),
        .strength = xcalloc((size_t)count, sizeof(double)),
        .inverse = matrix_new(count),
    };
    add_up_batches(&fit, evidence);
    for (int steps = 0; steps < NEWTON_STEPS_MAX && improve(&fit) > CONVERGED_STEP; steps++)
        continue;

    double *points = points_covariance(&fit, evidence);
    double *half = matrix_product(fit.inverse, points, count);
    struct ratings ratings = {count, fit.strength, matrix_product(half, fit.inverse, count)};
    double scale = ELO_PER_STRENGTH * critical_value(fit.batch_count);
    for (int i = 0; i < count * count; i++)
        ratings.covariance[i] *= scale * scale;
    for (int bot = 0; bot < count; bot++)
        ratings.elo[bot] = ELO_AVERAGE + fit.strength[bot] * ELO_PER_STRENGTH;
    free(points);
    free(half);
    free(fit.totals);
    free(fit.inverse);
    return ratings;
}

static double covariance_of(const struct ratings *ratings, int a, int b)
{
    return ratings->covariance[a * ratings->bot_count + b];
}

double ratings_margin(const struct ratings *ratings, int bot)
{
    return sqrt(covariance_of(ratings, bot, bot));
}

double ratings_gap_margin(const struct ratings *ratings, int bot, int other)
{
    return sqrt(covariance_of(ratings, bot, bot) + covariance_of(ratings, other, other) -
                2 * covariance_of(ratings, bot, other));
}

void ratings_free(struct ratings *ratings)
{
    free(ratings->elo);
    free(ratings->covariance);
}
