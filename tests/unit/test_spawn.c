#include "tests/support/check.h"
#include "tests/support/worlds.h"

enum {
    SEEDS = 20
};

/* What a round must have shown by its end. */
struct seen {
    int respawns, corpse_food, closings;
    int warned_at_tick;
};

static void check_event(const struct match *match, struct event event, struct seen *seen)
{
    const struct world *world = &match->world;
    if (event.kind == EVENT_FOOD)
        assert_true(match->spawner.maze->looped[event.value] && !world->grid.walls[event.value]);
    if (event.kind == EVENT_SPAWN) {
        assert_true(world->tick <= world->rules.sudden_death);
        assert_true(snake_set_has(world->ghosts, event.snake));
        seen->respawns++;
    }
    if (event.kind == EVENT_WARN)
        seen->warned_at_tick = world->tick;
    if (event.kind == EVENT_CLOSE) {
        assert_int_equal(world->tick - seen->warned_at_tick, world->rules.shrink_ticks);
        assert_true(world->grid.walls[grid_cell(&world->grid, 0, world->grid.height / 2)]);
        seen->closings++;
    }
}

static void an_arena_round_respawns_then_closes_in_and_lasts_60_to_90_seconds(void **state)
{
    (void)state;
    struct bot_match *game = bot_match_open((struct setup_request){0}, "normal");
    const struct world *world = &game->match.world;
    struct seen seen = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        match_start(&game->match, &game->setup, 0, seed);
        int food_wanted = world->food_count;
        while (!outcome_is_over(world)) {
            match_step(&game->match, &game->turn, NULL);
            for (int i = 0; i < game->turn.event_count; i++)
                check_event(&game->match, game->turn.events[i], &seen);
            seen.corpse_food += world->food_count > food_wanted + 1;
            if (world->tick == world->rules.sudden_death)
                assert_int_equal(world->alive | game->turn.moved, world->seated);
        }
        assert_in_range(world->tick * game->setup.tick_ms, 60000, 90000);
    }
    assert_true(seen.respawns > 0 && seen.corpse_food > 0 && seen.closings > 0);
    bot_match_close(game);
}

static void the_last_snake_alive_gets_the_bonus(void **state)
{
    (void)state;
    struct bot_match *game = bot_match_open((struct setup_request){.slots = 2}, "normal");
    const struct world *world = &game->match.world;
    int lone_survivors = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        match_start(&game->match, &game->setup, 0, seed);
        int bonuses = 0;
        while (!outcome_is_over(world)) {
            match_step(&game->match, &game->turn, NULL);
            for (int i = 0; i < game->turn.event_count; i++) {
                struct event event = game->turn.events[i];
                bonuses += event.kind == EVENT_SCORE && event.value == world->rules.survivor_points;
            }
        }
        assert_int_equal(bonuses, snake_set_count(world->alive) == 1);
        lone_survivors += bonuses;
    }
    assert_true(lone_survivors > 0);
    bot_match_close(game);
}

static void walls_close_slowly_enough_to_outrun_on_a_large_map(void **state)
{
    (void)state;
    struct setup_request request = {.width = 300, .height = 30, .slots = 1, .turn_cap = {true, 90}};
    struct bot_match *game = bot_match_open(request, "normal");
    const struct world *world = &game->match.world;
    match_start(&game->match, &game->setup, 0, 1);
    while (world->tick < world->rules.sudden_death)
        match_step(&game->match, &game->turn, NULL);
    assert_int_equal(world->next_safe.left, 6);
    assert_int_equal(world->next_safe.top, 1);
    bot_match_close(game);
}

static void a_newcomer_spawns_at_once_with_no_points(void **state)
{
    (void)state;
    struct bot_match *game = bot_match_open((struct setup_request){0}, "normal");
    const struct world *world = &game->match.world;
    match_start(&game->match, &game->setup, 0, 1);
    while (world->snakes[0].points == 0)
        match_step(&game->match, &game->turn, NULL);
    match_seat(&game->match, 0, game->seats[0]);
    match_step(&game->match, &game->turn, NULL);
    assert_true(snake_set_has(world->ghosts, 0));
    assert_int_equal(world->snakes[0].points, 0);
    bot_match_close(game);
}

static void official_starts_are_corners_or_sides_with_food_beside_them(void **state)
{
    (void)state;
    struct bot_match *game = bot_match_open((struct setup_request){.rules = "standard"}, "random");
    const struct world *world = &game->match.world;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        match_start(&game->match, &game->setup, 0, seed);
        int on_sides = 0;
        for (int id = 0; id < 4; id++) {
            int x = grid_x(&world->grid, world->snakes[id].head);
            int y = grid_y(&world->grid, world->snakes[id].head);
            assert_true(x % 4 == 1 && y % 4 == 1 && (x != 5 || y != 5));
            assert_int_equal(abs(grid_x(&world->grid, world->food[id]) - x), 1);
            assert_int_equal(abs(grid_y(&world->grid, world->food[id]) - y), 1);
            on_sides += x == 5 || y == 5;
        }
        assert_true(on_sides == 0 || on_sides == 4);
        assert_int_equal(world->food_count, 5);
        assert_int_equal(world->food[4], grid_cell(&world->grid, 5, 5));
    }
    bot_match_close(game);
}

static void every_official_board_starts_its_snakes_apart(void **state)
{
    (void)state;
    for (int side = 7; side <= 20; side++) {
        for (int slots = 1; slots <= 18; slots++) {
            struct setup_request request = {
                .rules = "standard", .width = side, .height = side + slots % 2, .slots = slots};
            struct bot_match *game = bot_match_open(request, "random");
            const struct world *world = &game->match.world;
            match_start(&game->match, &game->setup, 0, (uint64_t)side);
            for (int id = 0; id < slots; id++)
                assert_int_equal(world->cells[world->snakes[id].head], CELL_STAYS + id + 1);
            bot_match_close(game);
        }
    }
}

static void official_food_appears_on_14_turns_in_100(void **state)
{
    (void)state;
    struct setup_request request = {.rules = "standard", .food_min = {true, 0}};
    struct bot_match *game = bot_match_open(request, "random");
    int turns = 0;
    int meals = 0;
    for (uint64_t seed = 0; turns < 200000; seed++) {
        match_start(&game->match, &game->setup, 0, seed);
        for (; !outcome_is_over(&game->match.world); turns++) {
            match_step(&game->match, &game->turn, NULL);
            for (int i = 0; i < game->turn.event_count; i++)
                meals += game->turn.events[i].kind == EVENT_FOOD;
        }
    }
    assert_in_range(1000L * meals / turns, 137, 142);
    bot_match_close(game);
}

static void royale_lays_one_layer_outside_a_side_that_moves_each_period(void **state)
{
    (void)state;
    struct setup_request request = {.rules = "royale", .shrink_ticks = {true, 5}};
    struct bot_match *game = bot_match_open(request, "normal");
    const struct world *world = &game->match.world;
    match_start(&game->match, &game->setup, 0, 3);
    while (world->tick < 32)
        match_step(&game->match, &game->turn, NULL);
    struct area safe = world->safe;
    assert_int_equal(safe.left + safe.top + (11 - safe.right) + (11 - safe.bottom), 6);
    for (int i = 0; i < 121; i++)
        assert_int_equal(world_hazard_at(world, grid_cell(&world->grid, i % 11, i / 11)),
                         !area_contains(safe, i % 11, i / 11));
    bot_match_close(game);
}

static void constrictor_lengths_are_3_3_4_5(void **state)
{
    (void)state;
    struct bot_match *game =
        bot_match_open((struct setup_request){.rules = "constrictor"}, "normal");
    match_start(&game->match, &game->setup, 0, 1);
    assert_int_equal(game->match.world.food_count, 0);
    for (int tick = 1; tick <= 3; tick++) {
        match_step(&game->match, &game->turn, NULL);
        assert_int_equal(game->match.world.snakes[0].length, 2 + tick);
    }
    bot_match_close(game);
}

static void impossible_games_say_why(void **state)
{
    (void)state;
    const struct {
        struct setup_request request;
        const char *words;
    } cases[] = {
        {{.rules = "standrad"}, "did you mean 'standard'"},
        {{.rules = "classic", .slots = 2}, "one snake"},
        {{.rules = "standard", .width = 2, .height = 2}, "too cramped for 4 snakes"},
        {{.rules = "standard", .shrink_ticks = {true, 5}}, "does not apply"},
        {{.slots = 2, .teams = 3}, "3 teams need"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct setup setup;
        struct error error;
        assert_false(setup_open(&setup, &cases[i].request, &error));
        assert_contains(error.text, cases[i].words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_round_respawns_then_closes_in_and_lasts_60_to_90_seconds),
        cmocka_unit_test(the_last_snake_alive_gets_the_bonus),
        cmocka_unit_test(walls_close_slowly_enough_to_outrun_on_a_large_map),
        cmocka_unit_test(a_newcomer_spawns_at_once_with_no_points),
        cmocka_unit_test(official_starts_are_corners_or_sides_with_food_beside_them),
        cmocka_unit_test(every_official_board_starts_its_snakes_apart),
        cmocka_unit_test(official_food_appears_on_14_turns_in_100),
        cmocka_unit_test(royale_lays_one_layer_outside_a_side_that_moves_each_period),
        cmocka_unit_test(constrictor_lengths_are_3_3_4_5),
        cmocka_unit_test(impossible_games_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
