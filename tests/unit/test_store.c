/* What the client keeps between runs: best scores, recent servers and settings. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/store/best_scores.h"
#include "client/store/recent_servers.h"
#include "client/store/settings.h"
#include "client/store/store.h"
#include "tests/support/check.h"
#include "tests/support/shell.h"

static struct error error;

static int empty_state(void **state)
{
    (void)state;
    shell_output("rm -rf hopsnake && mkdir hopsnake");
    return 0;
}

static void version_1_files_open(void **state)
{
    (void)state;
    shell_output("cp '%s'/tests/fixtures/state-1/hopsnake/* hopsnake", HOPSNAKE_SOURCE_DIR);
    assert_int_equal(best_scores_get("open 20x20"), 57);
    assert_int_equal(best_scores_get("a=b.map 9x9"), 3);

    struct recent_servers recent;
    recent_servers_load(&recent);
    assert_int_equal(recent.count, 2);
    assert_string_equal(recent.servers[0].address, "[::1]:9000");
    assert_string_equal(recent.servers[1].code, "7KQ2M-X9DFA-03TWB");

    struct preferences preferences;
    assert_true(settings_load(&preferences, &error));
    assert_string_equal(preferences.name, "Zoë = #1");
    assert_int_equal(preferences.look.theme, THEME_LIGHT);
    assert_true(preferences.look.ascii && preferences.look.no_colour);
    assert_memory_equal(preferences.keys[ACTION_UP], ((int[]){'i', KEY_NONE, ' '}),
                        3 * sizeof(int));
}

static void each_board_keeps_its_highest_score(void **state)
{
    (void)state;
    static const char *const boards[] = {"open 20x20", "open 20x2", "#a\nversion = 9", " x ", "x"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        assert_int_equal(best_scores_get(boards[i]), 0);
        assert_true(best_scores_record(boards[i], 10 + i, &error));
        assert_true(best_scores_record(boards[i], 9, &error));
    }
    for (int i = 0; i < COUNT_OF(boards); i++)
        assert_int_equal(best_scores_get(boards[i]), 10 + i);
}

static pid_t start_scoring(const char *board, int last_score)
{
    pid_t pid = fork();
    require(pid >= 0);
    if (pid > 0)
        return pid;
    for (int score = 1; score <= last_score; score++)
        if (!best_scores_record(board, score, &error) || best_scores_get(board) != score)
            _exit(EXIT_FAILURE);
    _exit(EXIT_SUCCESS);
}

static void games_at_once_and_a_crash_lose_no_score(void **state)
{
    (void)state;
    static const char *const boards[] = {"a", "b", "c"};
    pid_t crasher = start_scoring("crash", 100000);
    pid_t games[COUNT_OF(boards)];
    for (int i = 0; i < COUNT_OF(boards); i++)
        games[i] = start_scoring(boards[i], 20);
    for (int i = 0; i < COUNT_OF(boards); i++) {
        int status = -1;
        waitpid(games[i], &status, 0);
        if (i == 0)
            kill(crasher, SIGKILL);
        assert_int_equal(status, 0);
    }
    waitpid(crasher, NULL, 0);
    for (int i = 0; i < COUNT_OF(boards); i++)
        assert_int_equal(best_scores_get(boards[i]), 20);
}

static void damaged_lines_are_kept_and_harm_no_others(void **state)
{
    (void)state;
    shell_output("printf 'junk\\000\\377\\na = 5\\nb = many\\n' >hopsnake/best-scores");
    assert_true(best_scores_record("b", 2, &error));
    assert_string_equal(shell_output("cat hopsnake/best-scores"),
                        "version = 1\njunk \377\na = 5\nb = 2\n");
}

static void a_newer_or_oversized_file_is_refused_untouched(void **state)
{
    (void)state;
    shell_output("echo 'version = 2' >hopsnake/best-scores");
    assert_false(best_scores_record("a", 1, &error));
    assert_contains(error.text, "newer hopsnake");
    assert_string_equal(shell_output("cat hopsnake/best-scores"), "version = 2\n");

    shell_output("yes 'a = 100' | head -c %d >hopsnake/best-scores", STORE_BYTES_MAX);
    assert_int_equal(best_scores_get("a"), 100);
    assert_false(best_scores_record("b", 1, &error));
    assert_contains(error.text, "is full");
    shell_output("echo >>hopsnake/best-scores");
    assert_false(best_scores_record("b", 1, &error));
    assert_contains(error.text, "over the limit");
}

static void only_the_latest_servers_are_kept_and_privately(void **state)
{
    (void)state;
    for (int port = 1; port <= RECENT_SERVERS_MAX + 1; port++) {
        char address[32];
        snprintf(address, sizeof address, "host:%d", port);
        assert_true(recent_servers_add(address, NULL, &error));
    }
    assert_true(recent_servers_add("host:5", "new\ncode", &error));
    assert_true(recent_servers_forget("host:9", &error));
    struct recent_servers recent;
    recent_servers_load(&recent);
    assert_int_equal(recent.count, RECENT_SERVERS_MAX - 1);
    assert_string_equal(recent.servers[0].code, "new code");
    assert_string_equal(recent.servers[1].address, "host:8");
    assert_string_equal(recent.servers[recent.count - 1].address, "host:2");
    assert_contains(shell_output("ls -l hopsnake/recent-servers"), "-rw-------");
}

static void saving_settings_stores_only_what_changed(void **state)
{
    (void)state;
    struct preferences before = preferences_default();
    before.look.ascii = true;
    struct preferences after = before, loaded;
    after.look.no_colour = true;
    after.keys[ACTION_CHAT][0] = '#';
    after.keys[ACTION_CHAT][2] = KEY_PAGE_UP;
    assert_true(settings_save(&before, &after, &error));
    assert_true(settings_load(&loaded, &error));
    assert_memory_equal(loaded.keys, after.keys, sizeof after.keys);
    assert_true(loaded.look.no_colour);
    assert_false(loaded.look.ascii);
}

static void edited_settings_read_the_same_and_mistakes_are_named(void **state)
{
    (void)state;
    struct preferences preferences;
    free(check_scratch_file("hopsnake/settings", "\xef\xbb\xbf# mine\r\n\r\n  Theme=DARK \r\n"));
    assert_true(settings_load(&preferences, &error));
    assert_int_equal(preferences.look.theme, THEME_DARK);

    free(check_scratch_file("hopsnake/settings", "\nthem = dark\nup = a b c d\nname = Ada"));
    assert_false(settings_load(&preferences, &error));
    assert_contains(error.text, "settings:2: unknown setting 'them'");
    assert_string_equal(preferences.name, "Ada");
    assert_int_equal(preferences.keys[ACTION_UP][0], 'w');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(version_1_files_open, empty_state),
        cmocka_unit_test_setup(each_board_keeps_its_highest_score, empty_state),
        cmocka_unit_test_setup(games_at_once_and_a_crash_lose_no_score, empty_state),
        cmocka_unit_test_setup(damaged_lines_are_kept_and_harm_no_others, empty_state),
        cmocka_unit_test_setup(a_newer_or_oversized_file_is_refused_untouched, empty_state),
        cmocka_unit_test_setup(only_the_latest_servers_are_kept_and_privately, empty_state),
        cmocka_unit_test_setup(saving_settings_stores_only_what_changed, empty_state),
        cmocka_unit_test_setup(edited_settings_read_the_same_and_mistakes_are_named, empty_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
