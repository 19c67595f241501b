#include "tests/support/check.h"
#include "tools/tournament/plan.h"

enum {
    BOTS_MAX = 32
};

struct census {
    int seats[BOTS_MAX][PAIRING_SLOTS_MAX];
    int meetings[BOTS_MAX][BOTS_MAX];
};

static struct plan plan_of(int bots, int slots, bool gauntlet)
{
    struct plan plan = {{slots, gauntlet, .seed = 1, .map_count = 1, .rotations = 2}};
    plan_add_wave(&plan, bots);
    return plan;
}

static struct census take_census(const struct plan *plan, int first_game)
{
    struct census census = {0};
    for (int game = first_game; game <= plan_games(plan); game++) {
        struct pairing seated = plan_fixture(plan, game).seated;
        for (int slot = 0; slot < plan->format.slots; slot++) {
            require(seated.bots[slot] < plan->bot_count);
            census.seats[seated.bots[slot]][slot]++;
            for (int other = 0; other < plan->format.slots; other++) {
                require(other == slot || seated.bots[other] != seated.bots[slot]);
                census.meetings[seated.bots[slot]][seated.bots[other]]++;
            }
        }
    }
    return census;
}

static void all_meet_and_take_every_seat_equally_often(void **state)
{
    (void)state;
    for (int slots = PAIRING_SLOTS_MIN; slots <= PAIRING_SLOTS_MAX; slots++) {
        for (int bots = slots; bots <= BOTS_MAX; bots++) {
            struct plan plan = plan_of(bots, slots, false);
            plan.format.rotations = plan_rotations_for_pair(&plan, 11);
            struct census census = take_census(&plan, 1);
            for (int bot = 0; bot < bots; bot++) {
                for (int slot = 0; slot < slots; slot++)
                    assert_int_equal(census.seats[bot][slot], census.seats[0][0]);
                for (int other = 0; other < bot; other++)
                    assert_true(census.meetings[bot][other] >= 11);
            }
            plan_free(&plan);
        }
    }
}

static void a_gauntlet_has_its_bot_in_every_game(void **state)
{
    (void)state;
    for (int slots = PAIRING_SLOTS_MIN; slots <= PAIRING_SLOTS_MAX; slots++) {
        for (int bots = slots; bots <= BOTS_MAX; bots++) {
            struct plan plan = plan_of(bots, slots, true);
            struct census census = take_census(&plan, 1);
            assert_int_equal(census.meetings[0][0], plan_games(&plan));
            for (int bot = 1; bot < bots; bot++)
                assert_int_equal(census.meetings[0][bot],
                                 plan_games(&plan) * (slots - 1) / (bots - 1));
            plan_free(&plan);
        }
    }
}

static void a_late_entrant_adds_only_its_own_games(void **state)
{
    (void)state;
    for (int slots = PAIRING_SLOTS_MIN; slots <= PAIRING_SLOTS_MAX; slots++) {
        for (int bots = slots; bots < BOTS_MAX; bots++) {
            struct plan before = plan_of(bots, slots, false);
            struct plan after = plan_of(bots, slots, false);
            plan_add_wave(&after, 1);
            int old_games = (int)plan_games(&before);
            for (int game = 1; game <= old_games; game++) {
                struct fixture old = plan_fixture(&before, game);
                struct fixture now = plan_fixture(&after, game);
                assert_int_equal(old.seed, now.seed);
                assert_memory_equal(&old.seated, &now.seated, sizeof old.seated);
            }
            struct census added = take_census(&after, old_games + 1);
            assert_int_equal(added.meetings[bots][bots], plan_games(&after) - old_games);
            for (int bot = 0; bot < bots; bot++)
                assert_true(added.meetings[bots][bot] > 0);
            plan_free(&before);
            plan_free(&after);
        }
    }
}

static void games_round_up_to_rotations_and_cover_the_maps(void **state)
{
    (void)state;
    struct plan plan = plan_of(4, 2, false);
    assert_int_equal(plan_rotations_for_games(&plan, 1), 1);
    assert_int_equal(plan_rotations_for_games(&plan, 24), 2);
    assert_int_equal(plan_rotations_for_games(&plan, 25), 3);
    plan.format.map_count = 3;
    plan.format.rotations = plan_rotations_for_games(&plan, 1);
    assert_int_equal(plan_games(&plan), 36);
    for (int game = 1; game <= 36; game++) {
        assert_int_equal(plan_fixture(&plan, game).map, (game - 1) / 12);
        assert_int_equal(plan_fixture(&plan, game).seed == plan_fixture(&plan, 1).seed, game <= 12);
    }
    plan_free(&plan);
}

static void shards_split_the_games_evenly_and_without_overlap(void **state)
{
    (void)state;
    struct plan plan = plan_of(4, 2, false);
    plan.format.rotations = 10;
    for (int shards = 1; shards <= 70; shards++) {
        int owners[121] = {0};
        plan.format.shards = shards;
        for (plan.format.shard = 1; plan.format.shard <= shards; plan.format.shard++) {
            int games = 0;
            for (int game = 1; game <= 120; game++) {
                games += plan_is_in_shard(&plan, game);
                owners[game] += plan_is_in_shard(&plan, game);
            }
            assert_in_range(games, 60 / shards * 2, 60 / shards * 2 + 2);
        }
        for (int game = 1; game <= 120; game++)
            assert_int_equal(owners[game], 1);
    }
    plan_free(&plan);
}

static void the_largest_field_has_a_plan(void **state)
{
    (void)state;
    struct plan duels = plan_of(ENTRANTS_MAX, 2, false);
    struct plan eights = plan_of(ENTRANTS_MAX, 8, false);
    assert_int_equal(plan_games(&duels), 2 * 256 * 255);
    assert_int_equal(plan_games(&eights), 2 * 8 * 256 * 19);
    plan_free(&duels);
    plan_free(&eights);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_meet_and_take_every_seat_equally_often),
        cmocka_unit_test(a_gauntlet_has_its_bot_in_every_game),
        cmocka_unit_test(a_late_entrant_adds_only_its_own_games),
        cmocka_unit_test(games_round_up_to_rotations_and_cover_the_maps),
        cmocka_unit_test(shards_split_the_games_evenly_and_without_overlap),
        cmocka_unit_test(the_largest_field_has_a_plan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
