#include "client/store/recent_servers.h"
#include "common/os/file.h"
#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tests/support/pty.h"
#include "tests/support/shell.h"

static const char unready[] = "Press Enter when you are ready";

static struct pty *join(const struct test_host *host, const char *term, const char *options)
{
    return pty_open((struct pty_options){term}, "%s %s", host->join, options);
}

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void assert_fails(struct pty *pty, int status, const char *words)
{
    assert_int_equal(pty_wait_exit(pty), status);
    assert_contains(pty_text(pty), words);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void four_kinds_of_terminal_play_a_match_and_a_rematch(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--rounds 1 --tick-ms 20 --turn-cap 100 --seed 1");
    struct pty *players[PTY_TYPE_COUNT];
    for (int index = 0; index < PTY_TYPE_COUNT; index++) {
        players[index] =
            pty_open((struct pty_options){pty_types[index]}, "%s --name P%d", host->join, index);
        pty_wait_for(players[index], unready);
    }
    pty_wait_for(players[0], "P3 joined");
    for (int match = 0; match < 2; match++) {
        for (int index = 0; index < PTY_TYPE_COUNT; index++)
            pty_type(players[index], "\r");
        pty_wait_gone(players[0], "Match over");
        for (int index = 0; index < PTY_TYPE_COUNT; index++) {
            pty_wait_for(players[index], "Enter for a rematch");
            pty_wait_for(players[index], "ping ");
        }
    }
    for (int index = 0; index < PTY_TYPE_COUNT; index++)
        quit(players[index]);
    assert_int_equal(test_host_stop(host), 0);
}

static void chat_and_wide_names_arrive_clean_and_aligned(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--slots 3");
    struct pty *ada = join(host, NULL, "--name 蛇使いのアダ");
    pty_wait_for(ada, unready);
    struct pty *bob = join(host, NULL, "--name Bob");
    pty_wait_for(bob, unready);
    pty_type(ada, "t");
    pty_wait_for(ada, "Say:");
    pty_type(ada, "quit? ");
    pty_paste(ada, "こんにちは\033[31m\nall");
    pty_type(ada, "\r");
    pty_wait_for(bob, "アダ: quit? こんにちは all");

    int column = 0, row = 0;
    assert_true(pty_find(bob, "waiting", &column, &row));
    assert_int_equal(pty_cell(bob, column, row + 1).glyph, 'w');
    quit(ada);
    pty_wait_for(bob, "アダ left");
    quit(bob);
    test_host_stop(host);
}

static void a_missing_code_is_asked_for_and_remembered(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--slots 2");
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake join 127.0.0.1:%d", host->port);
    pty_wait_for(pty, "needs a join code");
    pty_type(pty, "wrong\r");
    pty_wait_for(pty, "Wrong join code");
    pty_type(pty, "\025");
    pty_paste(pty, host->join);
    pty_type(pty, "\r");
    pty_wait_for(pty, unready);
    quit(pty);

    struct recent_servers recent;
    recent_servers_load(&recent);
    assert_string_equal(recent.servers[0].code, host->code);
    test_host_stop(host);
}

static void each_failure_has_its_own_words(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--slots 2");
    char *line = xstrdup(host->join);
    assert_fails(
        pty_open((struct pty_options){0}, "hopsnake join 127.0.0.1:%d --code nope", host->port), 2,
        "wrong join code");
    assert_fails(join(host, NULL, "--room attic"), 2, "attic");
    struct pty *pty = join(host, NULL, "");
    pty_wait_for(pty, unready);
    test_host_stop(host);
    assert_fails(pty, 1, "says: ");
    assert_fails(pty_open((struct pty_options){0}, "%s", line), 1, "no server is listening");
    free(line);
}

static void rooms_are_listed_and_picked(void **state)
{
    (void)state;
    char *config =
        check_scratch_file("rooms.ini", "[big]\nslots = 8\n[duel]\nslots = 2\nmap = rooms\n");
    struct test_host *host = test_host_start("--config %s", config);
    struct pty *pty = join(host, NULL, "--room big");
    pty_wait_for(pty, "room big");
    const char *list = shell_output("%s --rooms", host->join);
    assert_contains(list, "1/8");
    assert_contains(list, "duel");
    assert_contains(shell_run("hopsnake join 127.0.0.1:%d --rooms", host->port)->err, "--code");

    pty_type(pty, "m");
    pty_wait_for(pty, "0/2");
    pty_type(pty, "j\r");
    pty_wait_for(pty, "room duel");
    pty_type(pty, "m");
    pty_wait_for(pty, "0/8");
    pty_type(pty, "w");
    pty_wait_for(pty, "Enter asks for a seat");
    quit(pty);
    test_host_stop(host);
    free(config);
}

static void a_guest_leaves_no_files_and_cannot_suspend(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--slots 2");
    char *folder = check_scratch_path("guest");
    char *environment = xformat("XDG_STATE_HOME=%s", folder);
    struct pty *pty =
        pty_open((struct pty_options){.environment = environment}, "%s --guest", host->join);
    pty_wait_for(pty, unready);
    pty_type(pty, "\032");
    pty_watch(pty, 50);
    quit(pty);
    assert_false(file_exists(folder));
    test_host_stop(host);
    free(environment);
    free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_kinds_of_terminal_play_a_match_and_a_rematch),
        cmocka_unit_test(chat_and_wide_names_arrive_clean_and_aligned),
        cmocka_unit_test(a_missing_code_is_asked_for_and_remembered),
        cmocka_unit_test(each_failure_has_its_own_words),
        cmocka_unit_test(rooms_are_listed_and_picked),
        cmocka_unit_test(a_guest_leaves_no_files_and_cannot_suspend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
