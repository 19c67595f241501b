/* Generators, built-in maps, the ground and fair starts. */
#include "tests/support/check.h"

#include "common/maze/generators.h"
#include "common/maze/map_text.h"
#include "common/maze/named_maps.h"
#include "common/maze/source.h"
#include "common/route/routes.h"

static struct maze_source *open_prepared(const char *name, int width, int height, int starts)
{
    struct error error;
    struct maze_source *source = maze_source_open(name, width, height, &error);
    if (!source || !maze_source_prepare(source, starts, &error))
        fail_msg("%s %dx%d: %s", name, width, height, error.text);
    return source;
}

static bool prepare_drawing(struct maze *maze, const char *drawing, int starts, struct error *error)
{
    require(map_text_read(maze, drawing, strlen(drawing), error));
    return maze_prepare(maze, starts, error);
}

static int free_cells(const struct grid *grid)
{
    int count = 0;
    for (cell_t cell = 0; cell < grid->size; cell++)
        count += !grid->walls[cell];
    return count;
}

static bool same_walls(const struct maze *a, const struct maze *b)
{
    return a->grid.size == b->grid.size && memcmp(a->grid.walls, b->grid.walls, a->grid.size) == 0;
}

/* What decides whether starts are fair. */
struct fairness {
    int run_min;
    int gap_min;            /* in hops */
    double territory_ratio; /* cells that a start gets to first: the fewest over the most */
};

static int clear_run(const struct maze *maze, struct start start)
{
    int run = 0;
    while (!maze->grid.walls[start.cell + (run + 1) * maze->grid.offsets[start.heading]])
        run++;
    return run;
}

static struct fairness judge(const struct maze *maze)
{
    struct fairness fairness = {GRID_SIDE_MAX, NO_ROUTE};
    struct routes *own = routes_create();
    struct routes *rivals = routes_create();
    routes_set_walls(own, &maze->grid, false);
    routes_set_walls(rivals, &maze->grid, false);
    int fewest = maze->ground_count;
    int most = 1;
    for (int i = 0; i < maze->start_count; i++) {
        cell_t cells[MAZE_STARTS_MAX];
        for (int j = 0; j < maze->start_count; j++)
            cells[j] = maze->starts[(i + j) % maze->start_count].cell;
        routes_update(own, (struct cell_list){cells, 1}, (struct cell_list){0});
        routes_update(rivals, (struct cell_list){cells + 1, maze->start_count - 1},
                      (struct cell_list){0});
        int territory = 0;
        for (int j = 0; j < maze->ground_count; j++)
            territory += routes_hops(own, maze->ground[j]) < routes_hops(rivals, maze->ground[j]);
        assert_int_not_equal(routes_hops(own, maze->ground[0]), NO_ROUTE);
        fewest = min_int(fewest, territory);
        most = max_int(most, territory);
        fairness.gap_min = min_int(fairness.gap_min, routes_hops(rivals, maze->starts[i].cell));
        fairness.run_min = min_int(fairness.run_min, clear_run(maze, maze->starts[i]));
    }
    fairness.territory_ratio = (double)fewest / most;
    routes_destroy(own);
    routes_destroy(rivals);
    return fairness;
}

static void assert_fair(const struct maze *maze, int seed, struct fairness wanted)
{
    struct fairness found = judge(maze);
    if (found.run_min < wanted.run_min || found.gap_min < wanted.gap_min ||
        found.territory_ratio < wanted.territory_ratio)
        fail_msg("%s, seed %d, %d starts: run %d, gap %d, territory %.2f", maze->name, seed,
                 maze->start_count, found.run_min, found.gap_min, found.territory_ratio);
}

static void check_generated(const char *name, int width, int height)
{
    struct maze_source *source = open_prepared(name, width, height, 0);
    struct maze scratch = {0};
    const struct maze *maze = maze_source_draw(source, width * 100 + height, &scratch);
    const struct grid *grid = &maze->grid;
    assert_int_equal(grid->width, width);
    assert_int_equal(grid->height, height);
    if (strcmp(name, "scatter") == 0) {
        assert_int_equal(free_cells(grid), width * height - width * height / 3);
        assert_false(grid->walls[grid_cell(grid, 0, 0)]);
        assert_false(grid->walls[grid_cell(grid, width - 1, height - 1)]);
    } else if (maze->looped_count != free_cells(grid)) {
        fail_msg("%s %dx%d has a dead end or a closed part", name, width, height);
    }
    maze_free(&scratch);
    maze_source_close(source);
}

static void every_generator_works_at_every_size(void **state)
{
    (void)state;
    for (int i = 0; generator_at(i); i++) {
        for (int width = 1; width <= 40; width++) {
            for (int height = 1; height <= 24; height++)
                check_generated(generator_at(i)->name, width, height);
        }
        check_generated(generator_at(i)->name, GRID_SIDE_MAX, 1);
        check_generated(generator_at(i)->name, 3, GRID_SIDE_MAX);
        check_generated(generator_at(i)->name, GRID_SIDE_MAX, GRID_SIDE_MAX);
    }
    struct error error;
    assert_null(maze_source_open("braid", GRID_SIDE_MAX + 1, 20, &error));
    assert_contains(error.text, "2048x2048");
}

static void a_seed_decides_the_maze(void **state)
{
    (void)state;
    struct maze first = {0};
    struct maze second = {0};
    for (int i = 0; generator_at(i) && generator_at(i)->build; i++) {
        struct maze_source *source = open_prepared(generator_at(i)->name, 38, 20, 6);
        const struct maze *maze = maze_source_draw(source, 7, &first);
        assert_false(same_walls(maze, maze_source_draw(source, 8, &second)));
        assert_true(same_walls(maze, maze_source_draw(source, 7, &second)));
        maze_source_close(source);
    }
    maze_free(&first);
    maze_free(&second);
}

static bool is_in_a_free_square(const struct grid *grid, cell_t cell)
{
    for (int corner = 0; corner < 4; corner++) {
        const uint8_t *at = grid->walls + cell;
        int across = corner % 2 ? 1 : -1;
        int down = corner / 2 ? grid->stride : -grid->stride;
        if (!at[across] && !at[down] && !at[across + down])
            return true;
    }
    return false;
}

static void the_arena_is_two_wide_and_the_same_upside_down(void **state)
{
    (void)state;
    struct maze_source *source = open_prepared("braid", 38, 20, 0);
    struct maze scratch = {0};
    for (int seed = 0; seed < 300; seed++) {
        const struct maze *maze = maze_source_draw(source, seed, &scratch);
        assert_int_equal(maze->looped_count, free_cells(&maze->grid));
        assert_in_range(maze->looped_count, 560, 680);
        for (int i = 0; i < maze->ground_count; i++) {
            assert_true(is_in_a_free_square(&maze->grid, maze->ground[i]));
            assert_false(maze->grid.walls[maze->grid.size - 1 - maze->ground[i]]);
        }
    }
    maze_free(&scratch);
    maze_source_close(source);
}

static void check_generated_starts(const char *name, int starts, struct fairness wanted)
{
    struct maze_source *source = open_prepared(name, 38, 20, starts);
    struct maze scratch = {0};
    for (int seed = 0; seed < 200; seed++) {
        const struct maze *maze = maze_source_draw(source, seed, &scratch);
        assert_int_equal(maze->start_count, starts);
        assert_fair(maze, seed, wanted);
    }
    maze_free(&scratch);
    maze_source_close(source);
}

static void generated_starts_are_fair(void **state)
{
    (void)state;
    check_generated_starts("braid", 2, (struct fairness){6, 12, 1});
    check_generated_starts("braid", 6, (struct fairness){6, 6, 0.5});
    check_generated_starts("rooms", 6, (struct fairness){6, 6, 0.5});
    check_generated_starts("open", 4, (struct fairness){6, 9, 1});
    check_generated_starts("scatter", 6, (struct fairness){START_RUN_MIN, START_GAP_MIN, 0.4});
    check_generated_starts("braid", 32, (struct fairness){START_RUN_MIN, START_GAP_MIN});
}

static void built_in_maps_fit_the_screen_and_start_fairly(void **state)
{
    (void)state;
    assert_non_null(named_map_at(7));
    for (int i = 0; named_map_at(i); i++) {
        for (int starts = 2; starts <= 12; starts++) {
            struct maze_source *source = open_prepared(named_map_at(i)->name, 1, 1, starts);
            const struct maze *maze = maze_source_draw(source, 0, NULL);
            assert_int_equal(maze->grid.width, 38);
            assert_int_equal(maze->grid.height, 20);
            assert_int_equal(maze->looped_count, free_cells(&maze->grid));
            bool in_marked_pairs = starts <= maze->mark_count && starts % 2 == 0;
            assert_fair(maze, 0,
                        in_marked_pairs ? (struct fairness){6, 11, starts == 2 ? 1 : 0.75}
                                        : (struct fairness){4, 4});
            maze_source_close(source);
        }
    }
}

static void loops_and_what_joins_them_come_first(void **state)
{
    (void)state;
    struct maze maze = {0};
    struct error error;
    assert_true(prepare_drawing(&maze,
                                "...###...#.\n"
                                ".#.....#.#.\n"
                                "...#.#...##\n"
                                "####.###...",
                                0, &error));
    assert_int_equal(maze.ground_count, 24);
    assert_int_equal(maze.looped_count, 19);
    assert_true(maze.looped[grid_cell(&maze.grid, 4, 1)]);
    assert_false(maze.looped[grid_cell(&maze.grid, 4, 2)]);
    for (int i = 0; i < maze.ground_count; i++)
        assert_int_equal(maze.looped[maze.ground[i]], i < maze.looped_count);

    assert_true(prepare_drawing(&maze, ".....#.\n##.####", 0, &error));
    assert_int_equal(maze.ground_count, 6);
    assert_int_equal(maze.looped_count, 6);
    maze_free(&maze);
}

static void marks_choose_the_starts_and_the_ground(void **state)
{
    (void)state;
    struct maze maze = {0};
    struct error error;
    const char *walled_in = "#######...........\n"
                            "#**...#...........\n"
                            "#.....#...........\n"
                            "#.....#...........\n"
                            "#....*#...........\n"
                            "#######...........\n";
    assert_true(prepare_drawing(&maze, walled_in, 2, &error));
    assert_int_equal(maze.ground_count, 20);
    assert_int_equal(maze.starts[0].cell, grid_cell(&maze.grid, 1, 1));
    assert_int_equal(maze.starts[1].cell, grid_cell(&maze.grid, 5, 4));

    assert_true(prepare_drawing(&maze, walled_in, 4, &error));
    assert_int_equal(maze.ground_count, 66);
    assert_fair(&maze, 0, (struct fairness){START_RUN_MIN, START_GAP_MIN});
    maze_free(&maze);
}

static void too_few_marks_are_used_where_that_is_fair(void **state)
{
    (void)state;
    struct maze maze = {0};
    struct error error;
    maze_reset(&maze, 30, 20);
    maze.marks[maze.mark_count++] = grid_cell(&maze.grid, 5, 4);
    maze.marks[maze.mark_count++] = grid_cell(&maze.grid, 24, 15);
    assert_true(maze_prepare(&maze, 4, &error));
    assert_int_equal(maze.start_count, 4);
    assert_int_equal(maze.starts[0].cell, maze.marks[0]);
    assert_int_equal(maze.starts[1].cell, maze.marks[1]);
    assert_fair(&maze, 0, (struct fairness){6, 10, 0.5});

    maze.marks[0] = grid_cell(&maze.grid, 0, 0);
    maze.marks[1] = grid_cell(&maze.grid, 0, 1);
    assert_true(maze_prepare(&maze, 4, &error));
    assert_int_equal(maze.start_count, 4);
    assert_fair(&maze, 0, (struct fairness){6, 8, 0.9});
    maze_free(&maze);
}

static void a_mark_off_the_ground_is_forgotten(void **state)
{
    (void)state;
    struct maze maze = {0};
    struct error error;
    assert_true(prepare_drawing(&maze, "*#....\n##..*.\n......\n", 0, &error));
    assert_int_equal(maze.mark_count, 1);
    assert_int_equal(maze.marks[0], grid_cell(&maze.grid, 4, 1));
    maze_free(&maze);
}

static void a_cramped_map_says_so(void **state)
{
    (void)state;
    struct maze maze = {.name = "tight"};
    struct error error;
    assert_false(prepare_drawing(&maze, "....\n....", 2, &error));
    assert_contains(error.text, "'tight' is too cramped for 2 snakes: it has 8");
    assert_false(prepare_drawing(&maze,
                                 "..########\n#..#######\n##..######\n###..#####\n"
                                 "####..####\n#####..###\n######..##\n#######..#",
                                 2, &error));
    assert_contains(error.text, "only 0 can start");
    assert_false(prepare_drawing(&maze, "##", 0, &error));
    assert_contains(error.text, "all walls");
    assert_true(error.bad_input);
    maze_free(&maze);
}

static void a_source_that_was_prepared_serves_every_seed(void **state)
{
    (void)state;
    struct maze_source *source = open_prepared("scatter", 10, 8, 6);
    struct maze scratch = {0};
    for (int seed = 0; seed < 500; seed++)
        assert_int_equal(maze_source_draw(source, seed, &scratch)->start_count, 6);
    maze_free(&scratch);
    maze_source_close(source);
}

static void a_mistyped_name_gets_a_suggestion(void **state)
{
    (void)state;
    struct error error;
    assert_null(maze_source_open("briad", 9, 9, &error));
    assert_contains(error.text, "did you mean 'braid'?");
    assert_null(maze_source_open("fortres", 9, 9, &error));
    assert_contains(error.text, "did you mean 'fortress'?");
    assert_null(maze_source_open("no/such.map", 9, 9, &error));
    assert_contains(error.text, "cannot open no/such.map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_works_at_every_size),
        cmocka_unit_test(a_seed_decides_the_maze),
        cmocka_unit_test(the_arena_is_two_wide_and_the_same_upside_down),
        cmocka_unit_test(generated_starts_are_fair),
        cmocka_unit_test(built_in_maps_fit_the_screen_and_start_fairly),
        cmocka_unit_test(loops_and_what_joins_them_come_first),
        cmocka_unit_test(marks_choose_the_starts_and_the_ground),
        cmocka_unit_test(too_few_marks_are_used_where_that_is_fair),
        cmocka_unit_test(a_mark_off_the_ground_is_forgotten),
        cmocka_unit_test(a_cramped_map_says_so),
        cmocka_unit_test(a_source_that_was_prepared_serves_every_seed),
        cmocka_unit_test(a_mistyped_name_gets_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
