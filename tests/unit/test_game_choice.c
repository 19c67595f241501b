#include "client/menu/game_choice.h"
#include "common/base/rng.h"
#include "common/game/setup.h"
#include "tests/support/check.h"

enum {
    TURNS = 300
};

static const struct dial *const dials[] = {&dial_map,   &dial_size,       &dial_bots,
                                           &dial_seats, &dial_difficulty, &dial_fillers,
                                           &dial_rules, &dial_teams,      &dial_players};

static void left_undoes_right_all_the_way_round(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(dials); i++) {
        struct game_choice game = {rule_set_at(0), .own_map = "mine.map", .width = 20,
                                   .height = 20};
        for (int turn = 0; turn < 20; turn++) {
            char before[NAME_SIZE], between[NAME_SIZE], after[NAME_SIZE];
            dials[i]->describe(&game, before);
            dials[i]->turn(&game, 1);
            dials[i]->describe(&game, between);
            dials[i]->turn(&game, -1);
            dials[i]->describe(&game, after);
            assert_string_not_equal(before, between);
            assert_string_equal(before, after);
            dials[i]->turn(&game, 1);
        }
    }
}

static void every_arena_that_the_dials_offer_can_be_played(void **state)
{
    (void)state;
    static const struct dial *const play[] = {&dial_map, &dial_bots, &dial_teams, &dial_players};
    struct game_choice game = {rule_set_at(0)};
    struct rng rng = rng_seeded(1, 0);
    for (int turn = 0; turn < TURNS; turn++) {
        play[rng_below(&rng, COUNT_OF(play))]->turn(&game, rng_below(&rng, 4) ? 1 : -1);
        struct setup_request request = {
            .rules = game.rule_set->rules.name,
            .maps = &game.map,
            .map_count = game.map != NULL,
            .width = game.width,
            .height = game.height,
            .slots = game.slots,
            .teams = game.teams,
        };
        struct setup setup;
        struct error error;
        if (!setup_open(&setup, &request, &error))
            fail_msg("%s on %s: %s", request.rules, game_choice_map(&game), error.text);
        assert_true(setup.slots >= game.players);
        setup_close(&setup);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_undoes_right_all_the_way_round),
        cmocka_unit_test(every_arena_that_the_dials_offer_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
