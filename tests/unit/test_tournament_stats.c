#include <math.h>
#include <stdio.h>

#include "common/base/rng.h"
#include "tests/support/check.h"
#include "tools/tournament/plan.h"
#include "tools/tournament/stats/elo.h"
#include "tools/tournament/stats/sprt.h"

static void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%f is not within %f of %f", value, tolerance, expected);
}

/* Bot 0 wins the first `wins` of so many games, two to a seed. */
static struct ratings fit_duels(int wins, int games)
{
    struct evidence evidence = {2, 2};
    for (int game = 0; game < games; game++)
        evidence_add(&evidence, game / 2, 0, 1, game < wins ? 2 : 0);
    struct ratings ratings = ratings_fit(&evidence);
    evidence_free(&evidence);
    return ratings;
}

static void three_wins_in_four_are_191_elo(void **state)
{
    (void)state;
    struct ratings ratings = fit_duels(30000, 40000);
    assert_near(ratings.elo[0] - ratings.elo[1], 400 * log10(3), 0.05);
    assert_near(ratings.elo[0] + ratings.elo[1], 2 * ELO_AVERAGE, 1e-6);
    ratings_free(&ratings);
}

static void a_perfect_score_is_finite_and_grows_with_the_games(void **state)
{
    (void)state;
    double last_gap = 0;
    for (int games = 20; games <= 200000; games *= 10) {
        struct ratings ratings = fit_duels(games, games);
        double gap = ratings.elo[0] - ratings.elo[1];
        double margin = ratings_gap_margin(&ratings, 0, 1);
        assert_true(gap > last_gap && gap < 3000);
        assert_true(margin > 300 && margin < gap);
        last_gap = gap;
        ratings_free(&ratings);
    }
}

static void bots_without_games_get_wide_finite_intervals(void **state)
{
    (void)state;
    struct evidence evidence = {ENTRANTS_MAX, 2};
    evidence_add(&evidence, 0, 0, 1, 2);
    struct ratings ratings = ratings_fit(&evidence);
    assert_near(ratings.elo[9], ELO_AVERAGE, 1);
    assert_near(ratings_margin(&ratings, 9), 680, 20);
    ratings_free(&ratings);
    evidence_free(&evidence);
}

/* A made-up tournament whose true ratings are known. Each bot's showing in a game is its strength
 * plus Gumbel noise, under which duels follow the Elo model exactly. A seed may fix that noise for
 * a bot (the seed suits it) or for a seat (the seat decides), which keeps the truth as it is but
 * makes the games of the seed depend on each other. */
struct scenario {
    const char *name;
    int bots, slots, rotations;
    double elo_step;
    double suits_bots, suits_seats; /* chances, for each seed */
    int trials;
};

static double gumbel(struct rng rng)
{
    return -log(-log(rng_fraction(&rng) + 0x1p-54));
}

static void simulate_game(const struct scenario *scenario, struct fixture fixture, struct rng *luck,
                          struct evidence *evidence)
{
    double kind = rng_fraction(&(struct rng){fixture.seed + 1});
    double showings[PAIRING_SLOTS_MAX];
    for (int slot = 0; slot < scenario->slots; slot++) {
        int bot = fixture.seated.bots[slot];
        struct rng noise = {rng_next(luck)};
        if (kind < scenario->suits_bots + scenario->suits_seats)
            noise = rng_seeded(fixture.seed, kind < scenario->suits_bots ? bot : slot);
        showings[slot] = bot * scenario->elo_step * M_LN10 / 400 + gumbel(noise);
        for (int rival = 0; rival < slot; rival++)
            evidence_add(evidence, fixture.rotation, bot, fixture.seated.bots[rival],
                         showings[slot] > showings[rival] ? 2 : 0);
    }
}

static double coverage_of(const struct scenario *scenario)
{
    struct plan plan = {
        {.slots = scenario->slots, .map_count = 1, .rotations = scenario->rotations}};
    plan_add_wave(&plan, scenario->bots);
    struct rng luck = {1};
    int covered = 0;
    for (int trial = 0; trial < scenario->trials; trial++) {
        struct evidence evidence = {scenario->bots, scenario->slots};
        plan.format.seed = (uint64_t)trial;
        for (int game = 1; game <= plan_games(&plan); game++)
            simulate_game(scenario, plan_fixture(&plan, game), &luck, &evidence);
        struct ratings ratings = ratings_fit(&evidence);
        for (int bot = 0; bot < scenario->bots; bot++) {
            double truth = ELO_AVERAGE + (bot - (scenario->bots - 1) / 2.0) * scenario->elo_step;
            covered += fabs(ratings.elo[bot] - truth) <= ratings_margin(&ratings, bot);
        }
        ratings_free(&ratings);
        evidence_free(&evidence);
    }
    plan_free(&plan);
    return 100.0 * covered / scenario->trials / scenario->bots;
}

static void intervals_cover_the_truth_95_times_in_100(void **state)
{
    (void)state;
    static const struct scenario scenarios[] = {
        {"2 bots, 20 games", 2, 2, 10, 50, 0, 0, 4000},
        {"2 bots, 240 games", 2, 2, 120, 50, 0, 0, 2000},
        {"2 bots, 2000 games", 2, 2, 1000, 10, 0, 0, 1000},
        {"2 bots, 400 Elo apart", 2, 2, 120, 400, 0, 0, 2000},
        {"2 bots, seats decide most seeds", 2, 2, 120, 50, 0, 0.8, 2000},
        {"2 bots, every seed suits one", 2, 2, 120, 50, 1, 0, 2000},
        {"4 bots, 240 games", 4, 2, 20, 150, 0, 0, 1000},
        {"4 bots, half the seeds suit one", 4, 2, 20, 150, 0.5, 0, 1000},
        {"30 bots, one seed", 30, 2, 1, 20, 0, 0, 100},
        {"30 bots, 10 games a pair", 30, 2, 5, 20, 0, 0, 100},
        {"6 bots, games of 4", 6, 4, 10, 60, 0.1, 0.3, 400},
        {"20 bots, games of 8, two seeds", 20, 8, 2, 20, 0, 0, 100},
    };
    double furthest = 0;
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        double coverage = coverage_of(&scenarios[i]);
        printf("%5.1f%%  %s\n", coverage, scenarios[i].name);
        furthest = fmax(furthest, fabs(coverage - 95));
    }
    assert_true(furthest < 3);
}

static double percent_called_better(double true_elo)
{
    const int trials = 2000;
    struct rng rng = {7};
    int better = 0;
    for (int trial = 0; trial < trials; trial++) {
        struct sprt sprt = {.elo = 20, .slots = 2};
        for (int game = 1; sprt.verdict == VERDICT_OPEN; game++)
            assert_true(
                sprt_add(&sprt, game, 2 * (rng_fraction(&rng) < elo_expected_score(true_elo))));
        better += sprt.verdict == VERDICT_BETTER;
    }
    printf("%5.1f%%  called better at %+.0f Elo\n", 100.0 * better / trials, true_elo);
    return 100.0 * better / trials;
}

static void the_sequential_test_errs_one_time_in_twenty(void **state)
{
    (void)state;
    assert_near(percent_called_better(0), 5, 1.5);
    assert_near(percent_called_better(20), 95, 1.5);
    assert_near(percent_called_better(-100), 0, 0.2);
    assert_near(percent_called_better(100), 100, 0.2);
}

static void the_sequential_test_takes_games_only_in_order(void **state)
{
    (void)state;
    struct sprt sprt = {.elo = 20, .slots = 2};
    assert_false(sprt_add(&sprt, 2, 2));
    int game = 1;
    while (sprt_add(&sprt, game, 2))
        game++;
    assert_int_equal(sprt.verdict, VERDICT_BETTER);
    assert_int_equal(sprt.games % 2, 0);
    assert_in_range(sprt.games, 20, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_wins_in_four_are_191_elo),
        cmocka_unit_test(a_perfect_score_is_finite_and_grows_with_the_games),
        cmocka_unit_test(bots_without_games_get_wide_finite_intervals),
        cmocka_unit_test(intervals_cover_the_truth_95_times_in_100),
        cmocka_unit_test(the_sequential_test_errs_one_time_in_twenty),
        cmocka_unit_test(the_sequential_test_takes_games_only_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
