#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tools/battlesnake/position.h"

/* Written with ' for ". */
#define GOOD                                                                              \
    "{'ruleset':'standard','width':5,'height':4,'hazard_damage':14,'before':{"            \
    "'food':[[1,2]],'hazards':[[4,1]],'snakes':[{'body':[[1,1],[1,0],[0,0]],'health':9}," \
    "{'body':[[3,1],[3,2],[3,3]],'health':50}]},'moves':['up','right']}"

static const char after[] =
    "{\"food\":[],\"snakes\":["
    "{\"body\":[[1,2],[1,1],[1,0],[1,0]],\"health\":100,\"eliminated\":\"\"},"
    "{\"body\":[[4,1],[3,1],[3,2]],\"health\":35,\"eliminated\":\"\"}]}\n";

static const struct shell_result *step(const char *input)
{
    free(check_scratch_file("input", input));
    return shell_run("tr \"'\" '\"' < input | hopsnake step");
}

/* The good line, then that line with one part replaced. */
static const struct shell_result *step_changed(const char *part, const char *replacement)
{
    const char *good = GOOD;
    const char *at = strstr(good, part);
    require(at);
    char *input =
        xformat("%s\n\n%.*s%s%s\n", good, (int)(at - good), good, replacement, at + strlen(part));
    const struct shell_result *result = step(input);
    free(input);
    return result;
}

static void files_are_read_as_people_save_them(void **state)
{
    (void)state;
    const char *const inputs[] = {GOOD "\n", GOOD, "\xef\xbb\xbf" GOOD "\r\n\r\n", "\n \n" GOOD};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        const struct shell_result *result = step(inputs[i]);
        assert_int_equal(result->status, 0);
        assert_string_equal(result->out, after);
    }
    assert_string_equal(shell_output("hopsnake step"), "");
}

static void a_bad_line_is_named_after_the_good_ones_are_answered(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"'moves'", "moves", "not JSON at column"},
        {"standard", "standrad", "'standard'"},
        {"standard", "arena", "unknown \"ruleset\""},
        {"'width':5", "'width':2049", "\"width\" must be a whole number from 1 to 2048"},
        {"'before'", "'prior'", "\"before\" must be"},
        {"[[1,2]]", "[[5,2]]", "(5,2) in \"food\" is off the 5x4 board"},
        {"[[4,1]]", "[[4]]", "item 1 of \"hazards\""},
        {"[3,2],[3,3]", "[3,3]", "snake 2: (3,3) is not next to"},
        {"[3,2],[3,3]", "[2,1],[1,1]", "snake 2: (1,1) is on another snake"},
        {"[3,2],[3,3]", "[3,2],[3,1]", "snake 2: it crosses itself at (3,1)"},
        {"[3,2],[3,3]", "[3,1],[3,2]", "snake 2: only the tail may repeat"},
        {"[[3,1],[3,2],[3,3]]", "[]", "snake 2: \"body\" must list"},
        {"'health':9", "'health':101", "snake 1: \"health\""},
        {",'right'", "", "one move for each of the 2 snakes"},
        {"'right'", "'east'", "move 2 must be"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result *result = step_changed(cases[i][0], cases[i][1]);
        assert_int_equal(result->status, 2);
        assert_string_equal(result->out, after);
        assert_contains(result->err, "line 3: ");
        assert_contains(result->err, cases[i][2]);
    }
}

static void a_finished_game_stays_as_it_is(void **state)
{
    (void)state;
    assert_contains(step_changed("'health':50", "'health':50,'eliminated':'hazard'")->out,
                    "{\"food\":[[1,2]],\"snakes\":["
                    "{\"body\":[[1,1],[1,0],[0,0]],\"health\":9,\"eliminated\":\"\"},"
                    "{\"body\":[[3,1],[3,2],[3,3]],\"health\":50,\"eliminated\":\"hazard\"}]}\n");
}

static void an_answer_comes_before_the_next_line_is_sent(void **state)
{
    (void)state;
    step(GOOD "\n");
    assert_string_equal(
        shell_output("mkfifo back && { tr \"'\" '\"' < input; head -n 1 back >&3; } "
                     "3>answer | hopsnake step > back; cat answer"),
        after);
}

static void an_endless_line_is_refused(void **state)
{
    (void)state;
    const struct shell_result *result = shell_run("hopsnake step < /dev/zero");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "line 1 is over the limit");
}

static void lists_are_refused_past_their_limits(void **state)
{
    (void)state;
    const struct {
        const char *part, *item, *complaint;
        int count;
    } cases[] = {{"'food':[", "[2,2],", "over the limit", FOOD_MAX},
                 {"'snakes':[", "{},", "at most 64", SNAKES_MAX - 1},
                 {"[1,0],", "[0,0],", "more than this board can hold", 1000}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct buffer list = {0};
        buffer_append_text(&list, cases[i].part);
        for (int item = 0; item < cases[i].count; item++)
            buffer_append_text(&list, cases[i].item);
        assert_contains(step_changed(cases[i].part, buffer_text(&list))->err, cases[i].complaint);
        buffer_free(&list);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_read_as_people_save_them),
        cmocka_unit_test(a_bad_line_is_named_after_the_good_ones_are_answered),
        cmocka_unit_test(a_finished_game_stays_as_it_is),
        cmocka_unit_test(an_answer_comes_before_the_next_line_is_sent),
        cmocka_unit_test(an_endless_line_is_refused),
        cmocka_unit_test(lists_are_refused_past_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
