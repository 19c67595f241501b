/* Whole games of the autopilot: large and walled boards, and snakes that it takes over. */
#include "common/base/buffer.h"
#include "common/bots/autopilot/escape.h"
#include "common/bots/autopilot/solo.h"
#include "common/game/food_routes.h"
#include "common/game/moves.h"
#include "common/game/outcome.h"
#include "tests/support/check.h"

struct table {
    struct setup setup;
    struct solo *solo;
    struct world *world;
};

static struct table open_table(const char *map, int width, int height, int effort)
{
    struct error error;
    struct table table = {.solo = solo_create(effort)};
    struct setup_request request = {.maps = &map, .map_count = 1, .width = width, .height = height};
    if (!solo_setup_open(&table.setup, request, &error))
        fail_msg("%s", error.text);
    table.world = &table.solo->world;
    return table;
}

static struct table open_drawing(const char *drawing)
{
    char *path = check_scratch_file("map.txt", drawing);
    struct table table = open_table(path, 0, 0, AUTOPILOT_EFFORT_MIN);
    free(path);
    return table;
}

static void close_table(struct table *table)
{
    solo_destroy(table->solo);
    setup_close(&table->setup);
}

/* Plays until the autopilot wins or stops; it must never crash. */
static bool play_on(struct table *table)
{
    while (solo_step(table->solo) != NO_DIRECTION)
        continue;
    assert_true(table->world->alive);
    return outcome_winners(table->world) != 0;
}

static void check_promise_kept(struct table table, int games)
{
    for (int seed = 0; seed < games; seed++) {
        solo_begin(table.solo, &table.setup, seed);
        assert_true(autopilot_promises_full_board(&table.world->grid));
        if (!play_on(&table))
            fail_msg("lost on %dx%d with seed %d", table.world->grid.width,
                     table.world->grid.height, seed);
    }
    close_table(&table);
}

static void it_fills_every_shape_of_rectangle(void **state)
{
    (void)state;
    for (int width = 2; width <= 13; width++) {
        for (int height = 2; height <= 13; height++)
            check_promise_kept(open_table("open", width, height, AUTOPILOT_EFFORT_MIN), 3);
    }
    check_promise_kept(open_table("open", 2, 101, AUTOPILOT_EFFORT_MIN), 1);
    check_promise_kept(open_table("open", 101, 3, AUTOPILOT_EFFORT_MIN), 1);
}

static void it_wins_at_every_effort(void **state)
{
    (void)state;
    for (int effort = AUTOPILOT_EFFORT_MIN; effort <= AUTOPILOT_EFFORT_MAX; effort++)
        check_promise_kept(open_table("open", 7, 7, effort), 1);
}

/* A bordered drawing of 2x2 blocks, with each free one next to an earlier one. */
static void draw_blocks(struct buffer *drawing, struct rng *rng)
{
    enum {
        SIDE = 7
    };
    bool open[SIDE + 2][SIDE + 2] = {[4][4] = true};
    for (int tries = 0; tries < 150; tries++) {
        int x = 1 + rng_below(rng, SIDE), y = 1 + rng_below(rng, SIDE);
        open[y][x] |= open[y - 1][x] || open[y + 1][x] || open[y][x - 1] || open[y][x + 1];
    }
    for (int y = 1; y < 2 * SIDE + 3; y++) {
        for (int x = 1; x < 2 * SIDE + 3; x++)
            buffer_append_text(drawing, open[y / 2][x / 2] ? "." : "#");
        buffer_append_text(drawing, "\n");
    }
}

static void it_fills_maps_of_aligned_blocks(void **state)
{
    (void)state;
    struct rng rng = {1};
    for (int i = 0; i < 40; i++) {
        struct buffer drawing = {0};
        draw_blocks(&drawing, &rng);
        check_promise_kept(open_drawing(buffer_text(&drawing)), 3);
        buffer_free(&drawing);
    }
}

static void it_promises_other_maps_that_its_streets_fit(void **state)
{
    (void)state;
    check_promise_kept(open_drawing("#....\n.....\n.....\n.....\n.....\n"), 20);
    check_promise_kept(open_drawing("..##..\n......\n......\n..##..\n......\n......\n"), 20);
}

static void it_fills_what_a_wall_leaves_of_the_board(void **state)
{
    (void)state;
    struct table table = open_drawing("....#.\n....#.\n....#.\n....#.\n");
    solo_begin(table.solo, &table.setup, 1);
    assert_true(play_on(&table));
    assert_int_equal(table.world->snakes[0].length, 16);
    close_table(&table);
}

static void it_stops_rather_than_enter_a_dead_end(void **state)
{
    (void)state;
    struct table table = open_drawing("......##\n......##\n........\n......##\n......##\n");
    for (int seed = 0; seed < 20; seed++) {
        solo_begin(table.solo, &table.setup, seed);
        assert_false(autopilot_promises_full_board(&table.world->grid));
        if (!play_on(&table) && table.world->snakes[0].length < 20)
            assert_true(grid_x(&table.world->grid, table.world->food[0]) >= 6);
    }
    close_table(&table);
}

static void it_eats_most_of_a_maze_with_loops(void **state)
{
    (void)state;
    struct table table = open_table("braid", 16, 16, AUTOPILOT_EFFORT_MIN);
    struct solo_tally tally = {0};
    for (int seed = 0; seed < 10; seed++) {
        solo_begin(table.solo, &table.setup, seed);
        play_on(&table);
        solo_tally_add(&tally, table.solo);
    }
    assert_true(tally.length * 10 >= tally.area * 7);
    close_table(&table);
}

/* The head H has four free cells to use up, and the neck N must have left by the fifth step:
 *   o o N . .
 *   o # H . . */
static void a_loop_may_need_every_cell_of_a_room(void **state)
{
    (void)state;
    static const int body[][2] = {{0, 1}, {0, 0}, {1, 0}, {2, 0}, {2, 1}};
    struct grid grid = {0};
    struct trail trail;
    struct escape escape;
    grid_reset(&grid, 5, 2);
    grid.walls[grid_cell(&grid, 1, 1)] = 1;
    trail_open(&trail, &grid, NULL);
    escape_open(&escape, &trail);
    trail_begin(&trail, COUNT_OF(body));
    for (int i = 0; i < COUNT_OF(body); i++)
        trail_push(&trail, grid_cell(&grid, body[i][0], body[i][1]));
    trail.length++;
    assert_true(escape_sees_loop(&escape, &trail));
    trail.length++;
    assert_false(escape_sees_loop(&escape, &trail));
    escape_close(&escape);
    trail_close(&trail);
    grid_free(&grid);
}

static bool reaches_tail(const struct world *world)
{
    const struct snake *snake = &world->snakes[0];
    cell_t *queue = xcalloc(world->grid.size, sizeof *queue);
    bool *seen = xcalloc(world->grid.size, sizeof *seen), found = snake->length < 3;
    queue[0] = snake->head;
    for (int i = 0, count = 1; i < count; i++) {
        FOR_EACH_DIRECTION (direction) {
            cell_t cell = world_step(world, queue[i], direction);
            found |= cell == snake_tail(snake);
            if (!seen[cell] && !(world->cells[cell] & CELL_BLOCKED))
                queue[count++] = cell;
            seen[cell] = true;
        }
    }
    free(queue);
    free(seen);
    return found;
}

/* Like a person, it mostly heads for the food. Then it dithers, so as to end anywhere. */
static void wander(struct solo *solo, int length, struct rng *rng)
{
    struct food_routes routes = {0};
    const struct world *world = &solo->world;
    const struct snake *snake = &world->snakes[0];
    int whim = 2 + rng_below(rng, 8);
    while (world->alive && snake->length < length) {
        enum direction move = routes_next(food_routes_get(&routes, world), snake->head);
        if (move == NO_DIRECTION || rng_below(rng, whim) == 0)
            move = moves_random(world, 0, rng);
        solo_move(solo, move);
    }
    for (int steps = rng_below(rng, length); world->alive && steps > 0; steps--)
        solo_move(solo, moves_random(world, 0, rng));
    food_routes_free(&routes);
}

static void check_take_overs(int width, int height, int games)
{
    struct table table = open_table("open", width, height, AUTOPILOT_EFFORT_MIN);
    int played = 0, won = 0;
    for (int seed = 0; played < games; seed++) {
        struct rng rng = rng_seeded(seed, 0);
        solo_begin(table.solo, &table.setup, seed);
        wander(table.solo, 1 + rng_below(&rng, width * height / 4), &rng);
        if (!table.world->alive || !reaches_tail(table.world))
            continue;
        played++;
        if (play_on(&table))
            won++;
        else
            print_message("not won on %dx%d with seed %d\n", width, height, seed);
    }
    assert_true(won * 100 >= played * 99);
    close_table(&table);
}

static void it_wins_99_in_100_of_the_games_that_it_takes_over(void **state)
{
    (void)state;
    check_take_overs(4, 4, 500);
    check_take_overs(5, 5, 500);
    check_take_overs(10, 7, 300);
    check_take_overs(9, 9, 300);
    check_take_overs(10, 10, 300);
    check_take_overs(20, 20, 30);
}

static void it_notices_a_move_that_was_not_its_own(void **state)
{
    (void)state;
    struct table table = open_table("open", 12, 12, AUTOPILOT_EFFORT_MIN);
    struct rng rng = {1};
    solo_begin(table.solo, &table.setup, 1);
    while (table.world->snakes[0].length < 5) {
        assert_int_not_equal(solo_step(table.solo), NO_DIRECTION);
        solo_move(table.solo, moves_random(table.world, 0, &rng));
    }
    assert_true(play_on(&table));
    close_table(&table);
}

static void it_plays_on_the_largest_board(void **state)
{
    (void)state;
    struct table table = open_table("open", GRID_SIDE_MAX, GRID_SIDE_MAX, 0);
    solo_begin(table.solo, &table.setup, 1);
    while (table.world->snakes[0].length < 20)
        assert_int_not_equal(solo_step(table.solo), NO_DIRECTION);
    assert_true(table.world->tick < 20 * 2 * GRID_SIDE_MAX);
    close_table(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fills_every_shape_of_rectangle),
        cmocka_unit_test(it_wins_at_every_effort),
        cmocka_unit_test(it_fills_maps_of_aligned_blocks),
        cmocka_unit_test(it_promises_other_maps_that_its_streets_fit),
        cmocka_unit_test(it_fills_what_a_wall_leaves_of_the_board),
        cmocka_unit_test(it_stops_rather_than_enter_a_dead_end),
        cmocka_unit_test(it_eats_most_of_a_maze_with_loops),
        cmocka_unit_test(a_loop_may_need_every_cell_of_a_room),
        cmocka_unit_test(it_wins_99_in_100_of_the_games_that_it_takes_over),
        cmocka_unit_test(it_notices_a_move_that_was_not_its_own),
        cmocka_unit_test(it_plays_on_the_largest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
