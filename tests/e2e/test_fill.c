/* hopsnake fill, as a user runs it. */
#include <jansson.h>
#include <math.h>

#include "tests/support/check.h"
#include "tests/support/shell.h"

static json_t *summary_of(const char *options)
{
    json_t *summary = json_loads(shell_output("hopsnake fill --json %s", options), 0, NULL);
    require(summary);
    return summary;
}

static double number(const json_t *object, const char *key)
{
    require(json_is_number(json_object_get(object, key)));
    return json_number_value(json_object_get(object, key));
}

enum {
    WIDTH = 7,
    HEIGHT = 5,
    AREA = WIDTH * HEIGHT
};

static int index_of(const json_t *point)
{
    return (int)(json_integer_value(json_array_get(point, 1)) * WIDTH +
                 json_integer_value(json_array_get(point, 0)));
}

/* Replays a trace by rules of its own, and returns its steps. */
static int referee(const json_t *game)
{
    const json_t *foods = json_object_get(game, "foods");
    const char *moves = json_string_value(json_object_get(game, "moves"));
    require(moves);
    int head = index_of(json_object_get(game, "start")), length = 1, steps = 0;
    int entered[AREA] = {0}; /* the step, from 1, at which the head was last there */
    entered[head] = 1;
    for (; moves[steps]; steps++) {
        int x = head % WIDTH + (moves[steps] == 'R') - (moves[steps] == 'L');
        int y = head / WIDTH + (moves[steps] == 'D') - (moves[steps] == 'U');
        require(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && length < AREA);
        head = y * WIDTH + x;
        int age = entered[head] ? steps + 2 - entered[head] : INT32_MAX;
        assert_true(age > 2 || (age == 2 && length == 1));
        length += head == index_of(json_array_get(foods, length - 1));
        assert_true(age >= length);
        entered[head] = steps + 2;
    }
    assert_int_equal(length, AREA);
    assert_int_equal(json_array_size(foods), AREA - 1);
    return steps;
}

static void traces_are_won_games_that_add_up_to_the_summary(void **state)
{
    (void)state;
    const char *text = shell_output("hopsnake fill --size 7x5 --games 20 --trace");
    double games = 0, sum = 0, squares = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        json_t *game = json_loadb(text, end - text, 0, NULL);
        double steps = referee(game);
        assert_true(number(game, "seed") == ++games);
        sum += steps;
        squares += steps * steps;
        json_decref(game);
    }
    json_t *summary = summary_of("--size 7x5 --games 20");
    assert_true(games == 20 && number(summary, "games") == 20 && number(summary, "wins") == 20);
    assert_float_equal(number(summary, "mean_steps"), sum / 20, 0.001);
    assert_float_equal(number(summary, "sd_steps"), sqrt((squares - sum * sum / 20) / 19), 0.001);
    assert_true(json_is_true(json_object_get(summary, "promised")));
    json_decref(summary);
}

static void a_game_depends_on_its_seed_and_not_on_the_jobs(void **state)
{
    (void)state;
    static const char *const boards[] = {"--size 8x8", "--size 10x10 --map braid"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const char *command = "hopsnake fill --effort 1 --trace";
        char *alone = xstrdup(shell_output("%s %s --games 12 --jobs 1", command, boards[i]));
        assert_string_equal(shell_output("%s %s --games 12 --jobs 5", command, boards[i]), alone);
        assert_contains(alone, shell_output("%s %s --games 1 --seed 7", command, boards[i]));
        free(alone);
    }
}

static void more_effort_takes_fewer_steps(void **state)
{
    (void)state;
    json_t *least = summary_of("--size 10x10 --games 40 --effort 1");
    json_t *usual = summary_of("--size 10x10 --games 40");
    assert_true(number(usual, "mean_steps") < number(least, "mean_steps"));
    assert_true(number(usual, "mean_steps") < 900);
    json_decref(least);
    json_decref(usual);
}

static void it_takes_the_classic_rules_by_name(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake fill --rules Classic --size 4x4"), "10 of 10 games");
}

static void a_walled_in_start_is_not_used(void **state)
{
    (void)state;
    free(check_scratch_file("pocket.txt", "*#....\n##....\n"));
    assert_contains(shell_output("hopsnake fill --map pocket.txt"), "10 of 10 games");
}

static void it_says_whether_a_full_board_is_promised(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake fill --size 4x4"), "A full board is promised");
    const char *text = shell_output("hopsnake fill --size 1x9 --games 3");
    assert_contains(text, "cannot be promised");
    assert_contains(text, "Stopped in 3");
    json_t *summary = summary_of("--size 1x9");
    assert_true(json_is_null(json_object_get(summary, "mean_steps")));
    assert_true(number(summary, "stops") == 10 && number(summary, "crashes") == 0);
    json_decref(summary);
}

static void bad_requests_are_refused_with_a_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--size 401x400", "the limit is 160000"},
        {"--effort 10", "from 1 to 9"},
        {"--json --trace", "choose one"},
        {"--rules arena", "only the classic rules, not arena"},
        {"--rules clasic", "classic"},
        {"--map nowhere", "nowhere"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result *result = shell_run("hopsnake fill %s", cases[i][0]);
        assert_int_equal(result->status, 2);
        assert_contains(result->err, cases[i][1]);
    }
}

static void it_ends_quietly_when_nobody_reads_the_trace(void **state)
{
    (void)state;
    const struct shell_result *result =
        shell_run("hopsnake fill --size 6x6 --games 100000000 --trace | head -n 1");
    assert_contains(result->out, "\"moves\"");
    assert_string_equal(result->err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traces_are_won_games_that_add_up_to_the_summary),
        cmocka_unit_test(a_game_depends_on_its_seed_and_not_on_the_jobs),
        cmocka_unit_test(more_effort_takes_fewer_steps),
        cmocka_unit_test(it_takes_the_classic_rules_by_name),
        cmocka_unit_test(a_walled_in_start_is_not_used),
        cmocka_unit_test(it_says_whether_a_full_board_is_promised),
        cmocka_unit_test(bad_requests_are_refused_with_a_cause),
        cmocka_unit_test(it_ends_quietly_when_nobody_reads_the_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
