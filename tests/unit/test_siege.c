/* The timetable of the closing walls, the lifetimes that follow from it, and what `master` does. */
#include "common/bots/master/lifetimes.h"
#include "common/bots/types.h"
#include "common/game/closing.h"
#include "tests/support/check.h"
#include "tests/support/drawn.h"
#include "tests/support/worlds.h"

enum {
    WHOLE_LIFE = (CLOSING_STEPS + 1) * LIFE_PER_STEP
};

/* Each step of the walls takes one column from each side, and the first shuts the pocket. */
static const char pocket[] = "......................\n"
                             "...........B<<........\n"
                             ".#####################\n"
                             "....A<<..$############\n"
                             "..........############\n";

static void the_timetable_is_what_the_engine_does(void **state)
{
    (void)state;
    static const struct setup_request requests[] = {
        {.slots = 1},
        {.slots = 1, .width = 200, .height = 31},
        {.slots = 1, .turn_cap = {true, 300}},
        {.slots = 1, .shrink_ticks = {true, 7}},
    };
    for (int i = 0; i < COUNT_OF(requests); i++) {
        struct bot_match *game = bot_match_open(requests[i], "random");
        const struct world *world = &game->match.world;
        match_start(&game->match, &game->setup, 0, 1);
        while (world->tick < world->rules.turn_cap) {
            match_step(&game->match, &game->turn, NULL);
            int steps = closing_steps_by(&world->rules, world->tick);
            struct area area = closing_area(&world->grid, steps);
            assert_memory_equal(&world->safe, &area, sizeof area);
            if (world->closes_at_tick)
                assert_int_equal(world->closes_at_tick, closing_tick(&world->rules, steps + 1));
        }
        bot_match_close(game);
    }
}

static void start_siege(struct world *world, int tick)
{
    drawn_world(world, "arena", pocket);
    world->tick = tick;
    world->next_safe = closing_area(&world->grid, 1);
    world->closes_at_tick = closing_tick(&world->rules, 1);
}

static struct prospect prospect_at(struct lifetimes *table, const struct world *world, int x, int y,
                                   int length)
{
    struct patch patch;
    cell_t cell = grid_cell(&world->grid, x, y);
    patch_cut(&patch, world, cell);
    lifetimes_update(table, &patch, world, &(struct snake){.head = cell, .length = length});
    return lifetimes_prospect(table, patch_spot(&patch, &world->grid, cell), world->tick);
}

static void slack_is_the_time_left_to_get_out_of_a_pocket(void **state)
{
    (void)state;
    struct world world = {0};
    struct lifetimes table = {0};
    start_siege(&world, 600);
    /* Twelve hops lead from the food to the second column. The fifth step leaves the pocket 2x5
     * cells, too few for this snake. */
    struct prospect prospect = prospect_at(&table, &world, 9, 3, 9);
    assert_int_equal(prospect.life / LIFE_PER_STEP, CLOSING_STEPS);
    assert_int_equal(prospect.slack, 30 - 12);
    assert_int_equal(prospect.fallback / LIFE_PER_STEP, 5);
    assert_int_equal(patch_routes_hops(&table.to_refuge, (struct spot){4, 1 << 9}), 20);
    world.tick += prospect.slack + 1;
    assert_int_equal(prospect_at(&table, &world, 9, 3, 9).life, prospect.fallback);

    prospect = prospect_at(&table, &world, 0, 0, 9);
    assert_int_equal(world.tick + prospect.slack, 629);
    assert_int_equal(prospect.fallback, 0);
    lifetimes_free(&table);
    world_free(&world);
}

static void a_long_snake_runs_out_of_room_sooner(void **state)
{
    (void)state;
    struct world world = {0};
    struct lifetimes table = {0};
    start_siege(&world, 600);
    assert_int_equal(prospect_at(&table, &world, 10, 0, 3).life, WHOLE_LIFE);
    /* The sixth step leaves 2x10 cells. */
    assert_int_equal(prospect_at(&table, &world, 10, 0, 20).life / LIFE_PER_STEP, 6);
    lifetimes_free(&table);
    world_free(&world);
}

static void a_slow_timetable_leaves_all_the_slack_there_is(void **state)
{
    (void)state;
    struct world world = {0};
    struct lifetimes table = {0};
    start_siege(&world, 600);
    world.rules.turn_cap = TURN_CAP_MAX;
    world.rules.shrink_ticks = TURN_CAP_MAX / 20;
    struct prospect prospect = prospect_at(&table, &world, 9, 3, 3);
    assert_int_equal(prospect.life, WHOLE_LIFE);
    assert_int_equal(prospect.fallback, WHOLE_LIFE);
    lifetimes_free(&table);
    world_free(&world);
}

/* B circles where it is. */
static void master_leaves_a_pocket_before_it_is_shut(void **state)
{
    (void)state;
    static const uint8_t circle[] = {UP, LEFT, DOWN, RIGHT};
    struct world world = {0};
    struct food_routes routes = {0};
    struct bot bot = {.config.type = &bot_master};
    struct turn turn;
    start_siege(&world, 616);
    bot_start(&bot, rng_seeded(1, 0));
    while (world.tick < world.closes_at_tick) {
        uint8_t move = (uint8_t)bot_move(&bot, &(struct bot_view){&world, 0, &routes});
        turn_resolve(&world, (uint8_t[]){move, circle[world.tick % 4]}, &turn);
    }
    assert_true(snake_set_has(world.alive, 0));
    assert_in_range(grid_y(&world.grid, world.snakes[0].head), 0, 1);
    assert_in_range(grid_x(&world.grid, world.snakes[0].head), 1, 20);
    bot_free(&bot);
    food_routes_free(&routes);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_timetable_is_what_the_engine_does),
        cmocka_unit_test(slack_is_the_time_left_to_get_out_of_a_pocket),
        cmocka_unit_test(a_long_snake_runs_out_of_room_sooner),
        cmocka_unit_test(a_slow_timetable_leaves_all_the_slack_there_is),
        cmocka_unit_test(master_leaves_a_pocket_before_it_is_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
