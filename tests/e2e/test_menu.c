/* The first minute: everything that the menu leads to, on the real program. */
#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tests/support/pty.h"
#include "tests/support/recording.h"
#include "tests/support/shell.h"

static int empty_state(void **state)
{
    (void)state;
    shell_output("rm -rf hopsnake && mkdir -p hopsnake/replays");
    return 0;
}

static struct pty *open_menu(const char *arguments)
{
    struct pty *pty =
        pty_open((struct pty_options){0}, "hopsnake --bind 127.0.0.1 --port 0 %s", arguments);
    pty_wait_for(pty, "▸ Play");
    return pty;
}

static void press(struct pty *pty, VTermKey key, int times)
{
    for (int i = 0; i < times; i++)
        pty_press(pty, key);
}

/* Opens the item that is so many rows down, and waits for what it shows. */
static void choose(struct pty *pty, int rows, const char *shown)
{
    press(pty, VTERM_KEY_DOWN, rows);
    pty_type(pty, "\r");
    pty_wait_for(pty, shown);
}

static void go_back(struct pty *pty, const char *keys, const char *shown)
{
    pty_type(pty, keys);
    pty_wait_for(pty, shown);
}

static void quit(struct pty *pty)
{
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static bool has_changed(struct pty *pty, void *before)
{
    return strcmp(pty_text(pty), before) != 0;
}

static void a_game_moves_behind_the_menu_and_enter_plays(void **state)
{
    (void)state;
    struct pty *pty = open_menu("--name Ada");
    for (int frames = 0; frames < 8; frames++) {
        char *before = xstrdup(pty_text(pty));
        pty_wait_until(pty, has_changed, before);
        free(before);
    }
    choose(pty, 0, "Round 1");
    pty_wait_for(pty, "Ada");
    go_back(pty, "q", "▸ Play");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

static void the_map_bots_and_difficulty_chosen_are_played(void **state)
{
    (void)state;
    struct pty *pty = open_menu("--slots 4");
    press(pty, VTERM_KEY_RIGHT, 2);
    pty_wait_for(pty, "◂ rooms");
    pty_press(pty, VTERM_KEY_DOWN);
    pty_press(pty, VTERM_KEY_LEFT);
    pty_press(pty, VTERM_KEY_DOWN);
    pty_press(pty, VTERM_KEY_RIGHT);
    choose(pty, 0, "Round 1");
    pty_wait_for(pty, " rooms ");
    pty_wait_for(pty, "hard bots B ");
    pty_wait_for(pty, " C ");
    assert_false(pty_shows(pty, " D "));
    quit(pty);
}

static void a_choice_that_cannot_be_played_is_explained(void **state)
{
    (void)state;
    free(check_scratch_file("small.map", "......\n......\n......\n......\n"));
    struct pty *pty = open_menu("--map small.map --slots 1");
    pty_press(pty, VTERM_KEY_RIGHT);
    pty_press(pty, VTERM_KEY_DOWN);
    pty_press(pty, VTERM_KEY_LEFT);
    choose(pty, 0, "cramped");
    go_back(pty, "\r", "small.map");
    quit(pty);
}

static void mistakes_on_the_command_line_are_told_there(void **state)
{
    (void)state;
    static const char *const mistakes[] = {"--map nowhere", "--rules nowhere", "--bot nowhere",
                                           "--filler nowhere"};
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        const struct shell_result *result = shell_run("hopsnake %s", mistakes[i]);
        assert_int_equal(result->status, 2);
        assert_contains(result->err, "nowhere");
    }
}

static void classic_shows_the_best_score_and_maze_explores(void **state)
{
    (void)state;
    free(check_scratch_file("hopsnake/best-scores", "open 20x20 = 57\n"));
    struct pty *pty = open_menu("--bot hard --min-food 9");
    pty_press(pty, VTERM_KEY_DOWN);
    pty_wait_for(pty, "Best score 57");
    choose(pty, 0, "Length");
    go_back(pty, "q", "▸ Classic");
    choose(pty, 3, "scatter 20x20");
    go_back(pty, "q", "▸ Maze");
    quit(pty);
}

static void a_friend_pastes_the_line_that_the_host_is_shown(void **state)
{
    (void)state;
    struct pty *host = open_menu("--name Ada");
    choose(host, 2, "hopsnake join 127.0.0.1:");
    pty_wait_for(host, "Enter when");
    const char *shown = strstr(pty_text(host), "hopsnake join");
    require(shown);
    char *line = xformat("%.*s\n", (int)strcspn(shown, "\n"), shown);

    struct pty *friend = open_menu("--name Bea");
    choose(friend, 3, "Paste the line");
    pty_paste(friend, line);
    choose(friend, 0, "Ada");
    pty_wait_for(host, "Bea");
    pty_type(host, "\r");
    choose(friend, 0, "Round 1");
    pty_wait_for(host, "Round 1");
    free(line);
    quit(friend);
    quit(host);
}

static void a_server_is_remembered_with_its_code(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--slots 2");
    char *address = xformat("127.0.0.1:%d", host->port);
    struct pty *pty = open_menu("");
    choose(pty, 3, "Paste the line");
    pty_paste(pty, host->join);
    choose(pty, 0, "Lobby");
    quit(pty);

    pty = open_menu("");
    choose(pty, 3, address);
    choose(pty, 1, "Lobby");
    assert_int_equal(test_host_stop(host), 0);
    pty_wait_for(pty, "Sorry");
    go_back(pty, "\r", address);
    pty_press(pty, VTERM_KEY_DEL);
    pty_wait_gone(pty, address);
    free(address);
    quit(pty);
}

static void the_newest_replay_comes_first_and_a_bad_one_is_explained(void **state)
{
    (void)state;
    recording_write("hopsnake/replays/20300102-030405-main.replay", 1);
    free(check_scratch_file("hopsnake/replays/20291231-235959-\033[2Jold.replay", "junk"));
    struct pty *pty = open_menu("");
    choose(pty, 5, "2 Jan 2030  03:04  main");
    pty_wait_for(pty, "test: Ada, 3 bots");
    choose(pty, 0, "Playing");
    go_back(pty, "q", "1 of 2");
    choose(pty, 1, "not a hopsnake replay");
    assert_int_equal(pty_clears(pty), 1);
    quit(pty);
}

static void the_name_look_and_keys_are_remembered(void **state)
{
    (void)state;
    struct pty *pty = open_menu("");
    choose(pty, 6, "Background");
    pty_type(pty, "\025蛇 q");
    choose(pty, 2, "ASCII suits");
    pty_wait_for(pty, "< ASCII");
    choose(pty, 2, "turn up");
    pty_press(pty, VTERM_KEY_UP);
    pty_press(pty, VTERM_KEY_UP);
    choose(pty, 0, "Press the new key");
    pty_type(pty, "x");
    pty_wait_gone(pty, "Press the new key");
    quit(pty);

    pty = pty_open((struct pty_options){0}, "hopsnake");
    pty_wait_for(pty, "> Play");
    choose(pty, 0, "蛇 q");
    go_back(pty, "x", "> Play");
    quit(pty);
}

static void damaged_settings_are_named_and_do_not_stop_a_game(void **state)
{
    (void)state;
    free(check_scratch_file("hopsnake/settings", "theme = drak\nname = Ada\n"));
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake");
    pty_wait_for(pty, "'drak'");
    go_back(pty, "\r", "▸ Play");
    choose(pty, 0, "Ada");
    quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_game_moves_behind_the_menu_and_enter_plays, empty_state),
        cmocka_unit_test_setup(the_map_bots_and_difficulty_chosen_are_played, empty_state),
        cmocka_unit_test_setup(a_choice_that_cannot_be_played_is_explained, empty_state),
        cmocka_unit_test_setup(mistakes_on_the_command_line_are_told_there, empty_state),
        cmocka_unit_test_setup(classic_shows_the_best_score_and_maze_explores, empty_state),
        cmocka_unit_test_setup(a_friend_pastes_the_line_that_the_host_is_shown, empty_state),
        cmocka_unit_test_setup(a_server_is_remembered_with_its_code, empty_state),
        cmocka_unit_test_setup(the_newest_replay_comes_first_and_a_bad_one_is_explained,
                               empty_state),
        cmocka_unit_test_setup(the_name_look_and_keys_are_remembered, empty_state),
        cmocka_unit_test_setup(damaged_settings_are_named_and_do_not_stop_a_game, empty_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
