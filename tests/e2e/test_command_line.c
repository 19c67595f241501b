#include "tests/support/check.h"
#include "tests/support/shell.h"

static const char *const commands[] = {
    "menu", "play",       "host",    "join",      "console",   "replay", "maze",
    "fill", "tournament", "results", "bot serve", "bot check", "step",   "manual",
};

static void every_command_has_help_with_examples_and_is_in_the_man_page(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(shell_output("hopsnake --help"), commands[i]);
        assert_contains(shell_output("hopsnake %s --help", commands[i]), "\nExamples:\n  ");
        assert_contains(shell_output("hopsnake help %s", commands[i]), "Usage: hopsnake ");
        shell_output("hopsnake manual man | grep '^.SS \"hopsnake %s'", commands[i]);
    }
}

static void mistakes_exit_with_2_and_name_the_fix(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"turnament", "did you mean 'tournament'?"},
        {"bot chek x", "did you mean 'bot check'?"},
        {"tournament --gaems 4", "did you mean 'games'?"},
        {"tournament --bot hrad --bot easy", "did you mean 'hard'?"},
        {"tournament --map briad", "did you mean 'braid'?"},
        {"tournament --rules areena", "did you mean 'arena'?"},
        {"tournament --games", "--games needs a value"},
        {"tournament --games 4x", "a whole number from 1 to"},
        {"tournament --games 99999999999999999999", "a whole number from 1 to"},
        {"tournament --seed -1", "--seed takes a whole number"},
        {"tournament --json=yes", "--json takes no value"},
        {"tournament -j", "two dashes"},
        {"maze --size 2049x5", "from 1 to 2048"},
        {"maze --size 20", "--size takes WxH"},
        {"maze extra", "does not expect 'extra'"},
        {"join", "join needs HOST"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result *result = shell_run("hopsnake %s", cases[i][0]);
        assert_contains(result->err, cases[i][1]);
        assert_int_equal(result->status, 2);
        assert_string_equal(result->out, "");
    }
}

static void output_that_cannot_be_written_is_a_failure(void **state)
{
    (void)state;
    const struct shell_result *result = shell_run("hopsnake --help >&-");
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "cannot write the output");
}

/* The line ends in the word to complete. */
static const char *bash_completes(const char *line)
{
    return shell_output("bash -c 'source <(hopsnake manual bash); COMP_WORDS=(%s);"
                        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                        "_hopsnake hopsnake ${COMP_WORDS[COMP_CWORD]} ${COMP_WORDS[COMP_CWORD-1]};"
                        "echo ${COMPREPLY[*]}'",
                        line);
}

static void bash_completes_commands_options_and_values(void **state)
{
    (void)state;
    free(check_scratch_file("brook.txt", "..."));
    assert_string_equal(bash_completes("hopsnake tou"), "tournament\n");
    assert_string_equal(bash_completes("hopsnake bot ch"), "check\n");
    assert_string_equal(bash_completes("hopsnake maze --sw"), "--sweep\n");
    assert_string_equal(bash_completes("hopsnake play --slots 2 --rules cl"), "classic\n");
    assert_string_equal(bash_completes("hopsnake host --map br"), "brook.txt braid\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_with_examples_and_is_in_the_man_page),
        cmocka_unit_test(mistakes_exit_with_2_and_name_the_fix),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(bash_completes_commands_options_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
