#include "common/base/suggest.h"
#include "common/base/text.h"
#include "tests/support/check.h"

static void names_come_out_printable_and_within_their_limits(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"  ada ", "ada"},
        {"a\033[2Jb\a", "a[2Jb"},
        {"a\302\233b", "ab"},                 /* a one-byte CSI */
        {"a\342\200\256b\342\200\254", "ab"}, /* a direction override */
        {"a\342\200\213b\377", "ab"},         /* a zero-width space, a broken byte */
        {"e\314\201", "\303\251"},
        {"\314\201\r\n", "nobody"},
        {"abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnop"},
        {"a蛇蛇蛇蛇蛇蛇蛇蛇", "a蛇蛇蛇蛇蛇蛇蛇"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_SIZE];
        text_name(name, cases[i][0], "nobody");
        assert_string_equal(name, cases[i][1]);
    }
}

static void a_number_fits_within_the_longest_name(void **state)
{
    (void)state;
    char name[NAME_SIZE];
    text_numbered_name(name, "蛇蛇蛇蛇蛇蛇蛇蛇", 12);
    assert_string_equal(name, "蛇蛇蛇蛇蛇蛇#12");
    assert_int_equal(text_columns(name), 15);
}

static void errors_never_carry_an_escape(void **state)
{
    (void)state;
    struct error error;
    error_input(&error, "bad %s", "\033]0;title\a");
    error_prefix(&error, "%s", "file\n");
    assert_string_equal(error.text, "file : bad ]0;title");
}

static void a_near_miss_gets_a_suggestion_and_a_far_one_the_choices(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"hrad", "did you mean 'hard'?"},
        {"NORMAL", "did you mean 'normal'?"},
        {"norm", "did you mean 'normal'?"},
        {"wizard", "choose from easy, normal, hard"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        struct suggestion suggestion = {.typed = cases[i][0]};
        suggest_offer(&suggestion, "easy");
        suggest_offer(&suggestion, "normal");
        suggest_offer(&suggestion, "hard");
        suggest_error(&suggestion, "bot", &error);
        assert_contains(error.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_out_printable_and_within_their_limits),
        cmocka_unit_test(a_number_fits_within_the_longest_name),
        cmocka_unit_test(errors_never_carry_an_escape),
        cmocka_unit_test(a_near_miss_gets_a_suggestion_and_a_far_one_the_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
