/* `hopsnake maze` in a pipe. */
#include "tests/support/check.h"

#include "tests/support/shell.h"

static int write_maps(void **state)
{
    (void)state;
    free(check_scratch_file("bend.txt", "*.#.\n#..#\n##.X\n"));
    free(check_scratch_file("unmarked.txt", "#..\n..#\n"));
    free(check_scratch_file("broken.txt", "...\n.?.\n"));
    return 0;
}

static void text_shows_counts_the_path_and_the_passes(void **state)
{
    (void)state;
    assert_string_equal(shell_output("hopsnake maze --map bend.txt"),
                        "bend 4x3, from 0,0 to 3,2\n"
                        " S5 *4###  .\n"
                        "### *3 *2###\n"
                        "###### *1 X0\n"
                        "Path found: 5 hops. 6 cells reach the exit. Swept in 6 passes.\n");
    assert_contains(shell_output("hopsnake maze"), "scatter 20x20, seed 1, from 0,0 to 19,19\n");
}

static void json_has_the_path_and_on_request_the_table(void **state)
{
    (void)state;
    assert_string_equal(shell_output("hopsnake maze --map bend.txt --json --table --sweep"),
                        "{\"width\":4,\"height\":3,\"from\":[0,0],\"to\":[3,2],\"hops\":5,"
                        "\"reach\":6,\"passes\":6,"
                        "\"path\":[[0,0],[1,0],[1,1],[2,1],[2,2],[3,2]],"
                        "\"table\":[[5,4,null,null],[null,3,2,null],[null,null,1,0]]}\n");
}

static void no_path_is_an_answer_and_not_a_failure(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake maze --map bend.txt --from 3,0 --json"),
                    "\"hops\":null,\"reach\":6,\"path\":[]}");
    assert_contains(shell_output("hopsnake maze --map bend.txt --from 3,0"), "No path.");
}

static void ends_default_to_the_first_and_last_free_cells(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake maze --map unmarked.txt --json"),
                    "\"from\":[1,0],\"to\":[1,1]");
    assert_contains(shell_output("hopsnake maze --size 1x1 --json --sweep"),
                    "\"hops\":0,\"reach\":1,\"passes\":1,\"path\":[[0,0]]");
}

static void ties_go_up_left_right_down(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake maze --map open --size 2x2 --json"),
                    "[[0,0],[1,0],[1,1]]");
    assert_contains(
        shell_output("hopsnake maze --map open --size 2x2 --from 1,1 --to 0,0 --json --sweep"),
        "\"passes\":2,\"path\":[[1,1],[1,0],[0,0]]");
}

static void the_largest_maze_is_swept(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake maze --map open --size 2048x2048 --json --sweep"),
                    "\"hops\":4094,\"reach\":4194304,\"passes\":4095,");
}

static void bad_input_names_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--map bend.txt --from 2,0", "--from 2,0 is on a wall"},
        {"--map bend.txt --to 4,0", "--to 4,0 is off the map, which runs from 0,0 to 3,2"},
        {"--map broken.txt", "broken.txt: line 2: column 2 has '?'"},
        {"--map room", "did you mean 'rooms'?"},
        {"--table", "add --json"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result *result = shell_run("hopsnake maze %s", cases[i][0]);
        assert_int_equal(result->status, 2);
        assert_string_equal(result->out, "");
        assert_contains(result->err, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shows_counts_the_path_and_the_passes),
        cmocka_unit_test(json_has_the_path_and_on_request_the_table),
        cmocka_unit_test(no_path_is_an_answer_and_not_a_failure),
        cmocka_unit_test(ends_default_to_the_first_and_last_free_cells),
        cmocka_unit_test(ties_go_up_left_right_down),
        cmocka_unit_test(the_largest_maze_is_swept),
        cmocka_unit_test(bad_input_names_its_cause),
    };
    return cmocka_run_group_tests(tests, write_maps, NULL);
}
