#include "common/game/moves.h"
#include "common/game/outcome.h"
#include "common/game/turn.h"
#include "tests/support/check.h"

static struct world world;
static struct turn turn;

static cell_t at(int x, int y)
{
    return grid_cell(&world.grid, x, y);
}

/* A 9x9 board with one wall, at 8,8. */
static void start(const char *rules, int slots)
{
    struct error error;
    struct grid grid = {0};
    grid_reset(&grid, 9, 9);
    grid.walls[grid_cell(&grid, 8, 8)] = 1;
    world_reset(&world, &rule_set_named(rules, &error)->rules, &grid, slots);
    grid_free(&grid);
}

static enum direction direction_of(char letter)
{
    return (enum direction)strcspn("ULRD", (char[]){letter, '\0'});
}

/* The body is given as steps from the head toward the tail. */
static void place(int id, int x, int y, const char *body, bool ghost)
{
    cell_t cells[16] = {at(x, y)};
    int length = 1;
    for (; *body; body++, length++)
        cells[length] = world_step(&world, cells[length - 1], direction_of(*body));
    world_place_snake(&world, id, cells, length, ghost);
}

static void play(const char *letters)
{
    uint8_t moves[SNAKES_MAX];
    for (int id = 0; letters[id]; id++)
        moves[id] = (uint8_t)direction_of(letters[id]);
    turn_resolve(&world, moves, &turn);
}

static void eating_grows_a_tick_later(void **state)
{
    (void)state;
    start("arena", 1);
    place(0, 3, 3, "LL", false);
    world_add_food(&world, at(4, 3));
    play("R");
    assert_int_equal(world.snakes[0].points, 1);
    assert_int_equal(world.food_count, 0);
    assert_int_equal(world_snake_at(&world, at(1, 3)), NO_SNAKE);
    play("R");
    assert_int_equal(snake_tail(&world.snakes[0]), at(2, 3));
    assert_int_equal(world.snakes[0].length, 4);
}

static void walls_edges_and_bodies_kill(void **state)
{
    (void)state;
    start("arena", 5);
    place(0, 7, 8, "LL", false);
    place(1, 0, 0, "RR", false);
    place(2, 4, 4, "LLL", false);
    place(3, 3, 3, "UU", false);
    place(4, 7, 1, "DD", false);
    play("RLRDD");
    assert_int_equal(world.alive, snake_bit(2));
    assert_int_equal(world.snakes[0].cause, CAUSE_WALL);
    assert_int_equal(world.snakes[1].cause, CAUSE_WALL);
    assert_int_equal(world.snakes[3].cause, CAUSE_BODY);
    assert_int_equal(world.snakes[3].killer, 2);
    assert_int_equal(world.snakes[4].cause, CAUSE_SELF);
    assert_int_equal(world.snakes[2].points, world.rules.kill_points);
    assert_int_equal(world.snakes[4].points, 0);
}

static void a_leaving_tail_is_safe_unless_its_snake_has_just_eaten(void **state)
{
    (void)state;
    start("arena", 1);
    place(0, 3, 3, "RDL", false);
    assert_int_equal(moves_open(&world, 0), 1 << UP | 1 << LEFT | 1 << DOWN);
    play("D");
    assert_int_equal(world.alive, 1);

    start("arena", 1);
    place(0, 4, 3, "DLD", false);
    world_add_food(&world, at(3, 3));
    play("L");
    assert_int_equal(moves_open(&world, 0), 1 << UP | 1 << LEFT);
    play("D");
    assert_int_equal(world.snakes[0].cause, CAUSE_SELF);
}

static void the_longer_snake_wins_a_head_on_and_equals_both_die(void **state)
{
    (void)state;
    start("arena", 4);
    place(0, 3, 1, "LL", false);
    place(1, 5, 1, "RRR", false);
    place(2, 3, 5, "LL", false);
    place(3, 5, 5, "RR", false);
    play("RLRL");
    assert_int_equal(world.alive, snake_bit(1));
    assert_int_equal(world_snake_at(&world, at(4, 1)), 1);
    assert_int_equal(world_snake_at(&world, at(4, 5)), NO_SNAKE);
    assert_int_equal(world.snakes[3].cause, CAUSE_HEAD_ON);
    assert_int_equal(world.snakes[1].points, world.rules.kill_points);
    assert_int_equal(world.snakes[2].points + world.snakes[3].points, 0);
}

static void killing_a_teammate_scores_nothing(void **state)
{
    (void)state;
    start("arena", 2);
    place(0, 3, 1, "LL", false);
    place(1, 5, 1, "RRR", false);
    world.snakes[1].team = 0;
    play("RL");
    assert_int_equal(world.alive, snake_bit(1));
    assert_int_equal(world.snakes[1].points, 0);
}

static void ghosts_are_harmless_both_ways_and_do_not_eat(void **state)
{
    (void)state;
    start("arena", 2);
    place(0, 4, 4, "LLL", false);
    place(1, 4, 3, "UU", true);
    world_add_food(&world, at(4, 5));
    assert_false(moves_open(&world, 1) & 1 << UP);
    play("RD");
    play("UD");
    play("LD");
    assert_int_equal(world.alive, 3);
    assert_int_equal(world.food_count, 1);
    assert_int_equal(world_snake_at(&world, at(4, 4)), 0);
}

static void classic_grows_at_once_and_cannot_reverse_from_length_two(void **state)
{
    (void)state;
    start("classic", 1);
    place(0, 3, 3, "", false);
    world_add_food(&world, at(2, 3));
    play("R");
    play("L");
    play("L");
    assert_int_equal(world.snakes[0].length, 2);
    assert_int_equal(snake_tail(&world.snakes[0]), at(3, 3));
    assert_int_equal(world_snake_at(&world, at(3, 3)), 0);
    play("R");
    assert_int_equal(world.snakes[0].head, at(1, 3));
}

static void official_snakes_starve_unless_they_reach_food(void **state)
{
    (void)state;
    start("standard", 2);
    place(0, 3, 1, "LL", false);
    place(1, 3, 5, "LL", false);
    world.snakes[0].health = world.snakes[1].health = 1;
    world_add_food(&world, at(4, 5));
    world_add_hazard(&world, at(4, 5));
    play("RR");
    assert_int_equal(world.snakes[0].cause, CAUSE_HUNGER);
    assert_int_equal(world.snakes[1].health, HEALTH_MAX);
    assert_true(outcome_is_over(&world));
    assert_int_equal(outcome_winners(&world), snake_bit(1));
}

static void each_layer_of_hazard_costs_health_across_a_wrapped_edge(void **state)
{
    (void)state;
    start("wrapped", 1);
    place(0, 0, 2, "RR", false);
    world_add_hazard(&world, at(8, 2));
    world_add_hazard(&world, at(8, 2));
    play("L");
    assert_int_equal(world.snakes[0].head, at(8, 2));
    assert_int_equal(world.snakes[0].health, 100 - 1 - 2 * 14);
}

static void the_turn_cap_gives_a_draw(void **state)
{
    (void)state;
    start("standard", 2);
    place(0, 3, 1, "LL", false);
    place(1, 3, 5, "LLL", false);
    world.tick = world.rules.turn_cap - 1;
    assert_false(outcome_is_over(&world));
    play("RR");
    assert_true(outcome_is_over(&world));
    assert_int_equal(outcome_winners(&world), 0);
}

static void a_recorded_turn_that_cannot_have_happened_is_refused(void **state)
{
    (void)state;
    const struct event impossible[] = {
        {.kind = EVENT_EAT, .snake = 1},    {.kind = EVENT_SCORE, .snake = 9},
        {.kind = EVENT_CLEAR, .value = 30}, {.kind = EVENT_FOOD, .value = 1 << 20},
        {.kind = EVENT_SPAWN, .value = 30}, {.kind = EVENT_DEATH, .value = CAUSE_COUNT},
        {.kind = EVENT_KIND_COUNT},
    };
    for (int i = 0; i < COUNT_OF(impossible); i++) {
        start("arena", 2);
        place(0, 3, 3, "LL", false);
        turn = (struct turn){.event_count = 1, .events = {impossible[i]}};
        assert_false(turn_apply(&world, &turn));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eating_grows_a_tick_later),
        cmocka_unit_test(walls_edges_and_bodies_kill),
        cmocka_unit_test(a_leaving_tail_is_safe_unless_its_snake_has_just_eaten),
        cmocka_unit_test(the_longer_snake_wins_a_head_on_and_equals_both_die),
        cmocka_unit_test(killing_a_teammate_scores_nothing),
        cmocka_unit_test(ghosts_are_harmless_both_ways_and_do_not_eat),
        cmocka_unit_test(classic_grows_at_once_and_cannot_reverse_from_length_two),
        cmocka_unit_test(official_snakes_starve_unless_they_reach_food),
        cmocka_unit_test(each_layer_of_hazard_costs_health_across_a_wrapped_edge),
        cmocka_unit_test(the_turn_cap_gives_a_draw),
        cmocka_unit_test(a_recorded_turn_that_cannot_have_happened_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
