/* What holds for every built-in bot, and the ladder that they form. */
#include "common/bots/choice.h"
#include "common/bots/danger.h"
#include "common/bots/types.h"
#include "server/seats/builtin.h"
#include "tests/support/check.h"
#include "tests/support/drawn.h"
#include "tests/support/worlds.h"

static struct bot_config parsed(const char *spec)
{
    struct bot_config config;
    struct error error;
    if (!bot_config_parse(&config, spec, &error))
        fail_msg("%s", error.text);
    return config;
}

static void specs_give_a_bot_and_its_settings(void **state)
{
    (void)state;
    assert_ptr_equal(parsed("Hard").type, &bot_hard);
    assert_int_equal(parsed("master").nodes, 0);
    assert_int_equal(parsed("master:ms=60000").ms, BOT_MS_MAX);
    assert_int_equal(parsed("master:ms=10,nodes=1000000000").nodes, BOT_NODES_MAX);
    assert_int_equal(parsed("autopilot:effort=9").effort, 9);
}

static void bad_specs_say_what_to_change(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"hrad", "did you mean 'hard'"},
        {"", "unknown bot ''"},
        {"hard:ms=5", "'hard' has no settings"},
        {"master:node=5", "did you mean 'nodes'"},
        {"master:effort=5", "choose from ms, nodes"},
        {"master:", "unknown bot setting"},
        {"master:ms", "as in master:ms=10"},
        {"master:ms=0", "from 1 to 60000"},
        {"master:ms=60001", "from 1 to 60000"},
        {"master:ms=1.5", "whole number"},
        {"master:nodes=1000000001", "from 1 to 1000000000"},
        {"master:nodes=99999999999999999999", "from 1 to 1000000000"},
        {"autopilot:effort=10", "from 1 to 9"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct bot_config config;
        struct error error;
        assert_false(bot_config_parse(&config, cases[i][0], &error));
        assert_true(error.bad_input);
        assert_contains(error.text, cases[i][1]);
    }
}

/* Two copies of a bot watch a game of `hard`, and say what they would do as snake 0. */
static void check_moves(const char *spec, struct setup_request request, int ticks)
{
    struct bot_match *game = bot_match_open(request, "hard");
    struct world *world = &game->match.world;
    struct world before = {0};
    struct bot twins[] = {{.config = parsed(spec)}, {.config = parsed(spec)}};
    struct bot_view view = {.world = world, .food_routes = &game->match.food_routes};
    match_start(&game->match, &game->setup, 0, 1);
    bot_start(&twins[0], rng_seeded(1, 0));
    bot_start(&twins[1], rng_seeded(1, 0));
    for (; !outcome_is_over(world) && world->tick < ticks;
         match_step(&game->match, &game->turn, NULL)) {
        if (!snake_set_has(world->alive, 0))
            continue;
        world_copy(&before, world);
        enum direction move = bot_move(&twins[0], &view);
        unsigned survivable = danger_survivable_moves(world, 0);
        assert_worlds_equal(world, &before, 1);
        assert_int_equal(bot_move(&twins[1], &view), move);
        if (move == NO_DIRECTION || (survivable && !(survivable >> move & 1)))
            fail_msg("%s dies needlessly under %s at tick %d", spec, world->rules.name,
                     world->tick);
    }
    bot_free(&twins[0]);
    bot_free(&twins[1]);
    world_free(&before);
    bot_match_close(game);
}

static void bots_repeat_and_spare_themselves_and_the_world_in_every_game(void **state)
{
    (void)state;
    static const char *const specs[] = {"easy", "normal", "hard", "auto", "master:nodes=40"};
    static const struct setup_request unusual[] = {
        {.slots = 8, .teams = 2},
        {.rules = "standard", .slots = 4, .teams = 2},
        {.rules = "standard", .slots = 8, .width = 19, .height = 19},
        {.rules = "wrapped", .width = 64, .height = 64},
        {.rules = "wrapped", .width = 65, .height = 90},
        {.slots = 4, .teams = 2, .turn_cap = {true, 30}},
        {.slots = 8, .width = 300, .height = 70, .turn_cap = {true, 30}},
        {.slots = 2, .turn_cap = {true, 30}, .shrink_ticks = {true, 1000}},
        {.slots = 1, .turn_cap = {true, 3}},
        {.rules = "royale", .width = 25, .height = 7, .shrink_ticks = {true, 1}},
        {.rules = "classic", .width = 3, .height = 2},
        {.slots = SNAKES_MAX, .width = 200, .height = 200},
    };
    for (int i = 0; i < COUNT_OF(specs); i++) {
        for (int set = 0; rule_set_at(set); set++)
            check_moves(specs[i], (struct setup_request){.rules = rule_set_at(set)->rules.name},
                        900);
        for (int game = 0; game < COUNT_OF(unusual); game++)
            check_moves(specs[i], unusual[game], 30);
    }
}

/* The first bot's share of the decided duels, in percent. */
static int duel_share(struct bot_config first, struct bot_config second, const char *rules,
                      const char *map, int games)
{
    struct setup_request request = {.rules = rules, .maps = &map, .map_count = 1, .slots = 2};
    struct bot_match *game = bot_match_open(request, "random");
    struct seat *seats[] = {builtin_seat_open(&first), builtin_seat_open(&second)};
    int wins = 0;
    int decided = 0;
    for (int i = 0; i < games; i++) {
        match_seat(&game->match, i % 2, seats[0]);
        match_seat(&game->match, 1 - i % 2, seats[1]);
        match_start(&game->match, &game->setup, 0, (uint64_t)i / 2);
        while (!outcome_is_over(&game->match.world))
            match_step(&game->match, &game->turn, NULL);
        wins += outcome_winners(&game->match.world) == snake_bit(i % 2);
        decided += outcome_winners(&game->match.world) != 0;
        match_end(&game->match);
    }
    bot_match_close(game);
    seat_close(seats[0]);
    seat_close(seats[1]);
    return decided ? 100 * wins / decided : 0;
}

static void each_bot_beats_the_one_before_it(void **state)
{
    (void)state;
    static const char *const ladder[] = {"random", "easy", "normal", "hard"};
    for (int i = 1; i < COUNT_OF(ladder); i++) {
        struct bot_config higher = parsed(ladder[i]);
        struct bot_config lower = parsed(ladder[i - 1]);
        assert_in_range(duel_share(higher, lower, "arena", "braid", 60), 70, 100);
        assert_in_range(duel_share(higher, lower, "arena", "rooms", 60), 70, 100);
        assert_in_range(duel_share(higher, lower, "standard", "open", 100), 70, 100);
    }
}

static void master_beats_hard_with_each_of_its_judges(void **state)
{
    (void)state;
    struct bot_config hard = parsed("hard");
    assert_in_range(duel_share(parsed("master:nodes=50"), hard, "arena", "braid", 20), 70, 100);
    assert_in_range(duel_share(parsed("master:nodes=400"), hard, "standard", "open", 20), 85, 100);
    static const char *const others[] = {"wrapped", "royale", "constrictor"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_in_range(duel_share(parsed("master:nodes=100"), hard, others[i], "open", 20), 75,
                        100);
}

/* There the walls never get near most of the board, and the rivals seldom meet. */
static void master_eats_on_through_the_sudden_death_of_a_large_map(void **state)
{
    (void)state;
    struct setup_request request = {.slots = 2, .width = 200, .height = 200};
    struct bot_match *game = bot_match_open(request, "master:nodes=20");
    const struct world *world = &game->match.world;
    match_start(&game->match, &game->setup, 0, 1);
    while (outcome_allows_spawn(world))
        match_step(&game->match, &game->turn, NULL);
    int before = world->snakes[0].points + world->snakes[1].points;
    while (!outcome_is_over(world))
        match_step(&game->match, &game->turn, NULL);
    assert_int_equal(world->alive, world->seated);
    assert_in_range(world->snakes[0].points + world->snakes[1].points, before * 5 / 4, 2 * before);
    bot_match_close(game);
}

static int rate_hiding(const struct choice *choice)
{
    const struct world *world = choice->view->world;
    int id = choice->view->snake;
    return -choice_trap_cost(choice) - CHOICE_HOP * !!(world->cells[choice->cell] & CELL_FOOD) -
           CHOICE_HEAD_ON * (danger_of_head_on(world, id, choice->cell) == HEAD_ON_LOST);
}

static enum direction hide(struct bot *bot, const struct bot_view *view)
{
    return choice_best(bot, view, NULL, rate_hiding);
}

static void a_bot_that_only_hides_loses_to_one_that_eats(void **state)
{
    (void)state;
    static const struct bot_type hider = {.name = "hider", .move = hide};
    struct bot_config hiding = {.type = &hider};
    assert_in_range(duel_share(parsed("normal"), hiding, "arena", "braid", 20), 90, 100);
    assert_in_range(duel_share(parsed("hard"), hiding, "arena", "braid", 20), 90, 100);
}

/* How often in 100 moves a bot turns down a head-on for food, which only `hard` always does. */
static int caution(struct bot *bot, const struct bot_view *view)
{
    int refusals = 0;
    for (int i = 0; i < 100; i++)
        refusals += bot_move(bot, view) != RIGHT;
    return refusals;
}

static int caution_after(struct bot *bot, const struct bot_view *view, int person_points)
{
    view->world->snakes[1].points = person_points;
    for (int i = 0; i < 10; i++)
        caution(bot, view);
    bot_start(bot, rng_seeded(2, 0));
    return caution(bot, view);
}

static void auto_starts_easy_and_follows_the_people_across_rounds(void **state)
{
    (void)state;
    struct world world = {0};
    struct food_routes routes = {0};
    drawn_world(&world, "arena",
                ".........\n"
                ".>>A$B<<<\n"
                ".........\n");
    world.snakes[0].points = 5;
    struct bot bot = {.config = parsed("auto")};
    struct bot_view view = {.world = &world, .food_routes = &routes};
    bot_start(&bot, rng_seeded(1, 0));
    assert_in_range(caution_after(&bot, &view, 9), 0, 60); /* the leader is no person */
    view.people = snake_bit(1);
    assert_int_equal(caution_after(&bot, &view, 9), 100);
    assert_in_range(caution_after(&bot, &view, 1), 0, 60);
    bot_free(&bot);
    food_routes_free(&routes);
    world_free(&world);
}

static bool count_down(void *context)
{
    return --*(int *)context <= 0;
}

static void master_thinks_until_it_is_told_to_stop(void **state)
{
    (void)state;
    static const char *const rules[] = {"standard", "arena"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        struct bot_match *game = bot_match_open((struct setup_request){.rules = rules[i]}, "hard");
        match_start(&game->match, &game->setup, 0, 1);
        for (int allowed = 1; allowed <= 100; allowed *= 10) {
            int polls = allowed;
            struct bot bot = {.config = parsed("master")};
            struct bot_view view = {&game->match.world, 0, &game->match.food_routes,
                                    .out_of_time = count_down, .context = &polls};
            bot_start(&bot, rng_seeded(1, 0));
            assert_true(danger_survivable_moves(view.world, 0) >> bot_move(&bot, &view) & 1);
            assert_int_equal(polls, 0);
            bot_free(&bot);
        }
        bot_match_close(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(specs_give_a_bot_and_its_settings),
        cmocka_unit_test(bad_specs_say_what_to_change),
        cmocka_unit_test(bots_repeat_and_spare_themselves_and_the_world_in_every_game),
        cmocka_unit_test(each_bot_beats_the_one_before_it),
        cmocka_unit_test(master_beats_hard_with_each_of_its_judges),
        cmocka_unit_test(master_eats_on_through_the_sudden_death_of_a_large_map),
        cmocka_unit_test(a_bot_that_only_hides_loses_to_one_that_eats),
        cmocka_unit_test(auto_starts_easy_and_follows_the_people_across_rounds),
        cmocka_unit_test(master_thinks_until_it_is_told_to_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
