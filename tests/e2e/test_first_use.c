/* What any installation must do. An argument picks tests by a pattern. */
#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tests/support/pty.h"
#include "tests/support/shell.h"

static void it_hosts_the_example_config_and_a_friend_joins(void **state)
{
    (void)state;
    struct test_host *host =
        test_host_start("--config '%s/tools/packaging/example.ini'", HOPSNAKE_SOURCE_DIR);
    assert_contains(shell_output("%s --rooms", host->join), "battlesnake");
    struct pty *friend = pty_open((struct pty_options){0}, "%s --name Ada", host->join);
    pty_wait_for(friend, "Ada");
    pty_type(friend, "\r");
    pty_wait_for(friend, "1:2");
    pty_type(friend, "\003");
    pty_wait_exit(friend);
    pty_assert_restored(friend);
    pty_close(friend);
    assert_int_equal(test_host_stop(host), 0);
}

static void it_runs_a_tournament(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake tournament --games 12 --map pillars --json"),
                    "\"games\": 12");
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_hosts_the_example_config_and_a_friend_joins),
        cmocka_unit_test(it_runs_a_tournament),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
