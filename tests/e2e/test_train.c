#include "tests/support/check.h"
#include "tests/support/shell.h"

/* A full run takes minutes, so a sliver of one stands in for it. If this fails, the trainer no
 * longer reproduces the committed weights: fit them again, and record the new checksum. */
static void a_short_run_gives_the_same_weights_as_when_they_were_fitted(void **state)
{
    (void)state;
    static const char *const runs[][2] = {
        {"duel", "1599157340 138578"},
        {"melee", "4177437853 138641"},
        {"field", "4282987405 138744"},
        {"sudden-death", "606432360 138434"},
    };
    for (int i = 0; i < COUNT_OF(runs); i++)
        assert_contains(
            shell_output("'%s/hopsnake-train' %s 0.05 | cksum", HOPSNAKE_BUILD_DIR, runs[i][0]),
            runs[i][1]);
}

static void a_bad_network_or_share_of_the_games_is_refused(void **state)
{
    (void)state;
    static const char *const arguments[] = {"",           "10",       "--help",    "duel 0",
                                            "duel 10001", "duel nan", "duel half", "duel 1 2"};
    for (int i = 0; i < COUNT_OF(arguments); i++) {
        const struct shell_result *result =
            shell_run("'%s/hopsnake-train' %s", HOPSNAKE_BUILD_DIR, arguments[i]);
        assert_int_equal(result->status, 2);
        assert_contains(result->err, "usage: hopsnake-train");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_run_gives_the_same_weights_as_when_they_were_fitted),
        cmocka_unit_test(a_bad_network_or_share_of_the_games_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
