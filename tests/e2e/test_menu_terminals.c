/* Every page of the menu, and the replay screen, behaves on every kind of terminal. */
#include <signal.h>

#include "tests/support/check.h"
#include "tests/support/pty.h"
#include "tests/support/recording.h"
#include "tests/support/shell.h"

enum {
    COLUMNS = 80,
    ROWS = 24
};

static const struct stop {
    const char *keys;  /* from the first page */
    const char *shown; /* here, at any size */
    const char *help;
    const char *after_escape;
} stops[] = {
    {"", "Difficulty", "start what is chosen", "Back to the shell"},
    {"dd", "rooms", "start what is chosen", "Difficulty"},
    {"sss\r", "Paste the line", "forget that server", "Replays"},
    {"www\r", "1 of 1", "watch the match", "Classic"},
    {"ww\r", "Background", "clear the name", "Classic"},
    {"ww\r\t\t\t\t\r", "Your keys", "choose a key", "Background"},
    {"www\r\r", " turn ", "step one turn", "1 of 1"},
};

static struct pty *visit(struct pty_options options, const struct stop *stop, const char *arguments)
{
    shell_output("rm -f hopsnake/settings");
    struct pty *pty = pty_open(options, "hopsnake %s", arguments);
    pty_wait_for(pty, "Quit");
    pty_type(pty, stop->keys);
    pty_wait_for(pty, stop->shown);
    return pty;
}

static void check_help(struct pty *pty, const struct stop *stop)
{
    pty_type(pty, "?");
    pty_wait_for(pty, stop->help);
    pty_type(pty, "q");
    pty_wait_gone(pty, stop->help);
}

static void check_resizing(struct pty *pty, const struct stop *stop)
{
    static const int sizes[][2] = {{40, 13}, {150, 50}, {COLUMNS, ROWS}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, 30, 6);
        pty_wait_for(pty, "too small");
        pty_resize(pty, sizes[i][0], sizes[i][1]);
        pty_wait_gone(pty, "too small");
        pty_wait_for(pty, stop->shown);
    }
}

static void check_suspending(struct pty *pty, const struct stop *stop)
{
    pty_type(pty, "\032");
    pty_wait_stopped(pty);
    pty_assert_restored(pty);
    pty_resize(pty, 1, 1);
    pty_resize(pty, COLUMNS, ROWS);
    pty_signal(pty, SIGCONT);
    pty_wait_for(pty, stop->shown);
}

static void check_noise(struct pty *pty, const struct stop *stop)
{
    pty_type(pty, "\033[1;2q\033[99~\033Oq\033q\033]0;q\007");
    check_help(pty, stop);
    pty_paste(pty, "quit quickly\n");
    check_help(pty, stop);
    pty_wait_for(pty, stop->shown);
}

static void every_screen_stands_up_to_its_user(void **state)
{
    const char *term = *state;
    for (int i = 0; i < COUNT_OF(stops); i++) {
        struct pty *pty = visit((struct pty_options){term}, &stops[i], "");
        check_resizing(pty, &stops[i]);
        check_suspending(pty, &stops[i]);
        check_noise(pty, &stops[i]);
        pty_type(pty, "\033");
        pty_wait_for(pty, stops[i].after_escape);
        pty_type(pty, "\003");
        assert_int_equal(pty_wait_exit(pty), 0);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

static void every_screen_ends_when_its_terminal_closes(void **state)
{
    for (int i = 0; i < COUNT_OF(stops); i++) {
        struct pty *pty = visit((struct pty_options){*state}, &stops[i], "");
        pty_hang_up(pty);
        assert_int_equal(pty_wait_exit(pty), 128 + SIGHUP);
        pty_close(pty);
    }
}

struct extremes {
    int colour;
    uint32_t glyph;
};

/* The highest colour and character on a screen. */
static struct extremes survey(struct pty_options options, const struct stop *stop,
                              const char *arguments)
{
    struct extremes found = {PTY_DEFAULT_COLOR};
    struct pty *pty = visit(options, stop, arguments);
    for (int at = 0; at < COLUMNS * ROWS; at++) {
        struct pty_cell cell = pty_cell(pty, at % COLUMNS, at / COLUMNS);
        found.colour = max_int(found.colour, max_int(cell.foreground, cell.background));
        found.glyph = cell.glyph > found.glyph ? cell.glyph : found.glyph;
    }
    pty_close(pty);
    return found;
}

static void every_screen_keeps_to_the_colours_and_characters_that_there_are(void **state)
{
    const char *term = *state;
    for (int i = 0; i < COUNT_OF(stops); i++) {
        struct extremes usual = survey((struct pty_options){term}, &stops[i], "--ascii");
        assert_true(usual.glyph < 0x80);
        if (strstr(term, "256"))
            assert_in_range(usual.colour, 16, 255);
        else if (strcmp(term, "linux") == 0)
            assert_in_range(usual.colour, 0, 7);
        else
            assert_int_equal(usual.colour, PTY_DEFAULT_COLOR);

        struct pty_options bare = {term, .locale = "C", .environment = "NO_COLOR=1"};
        struct extremes plain = survey(bare, &stops[i], "");
        assert_true(plain.glyph < 0x80);
        assert_int_equal(plain.colour, PTY_DEFAULT_COLOR);
    }
}

static void the_cursor_shows_without_colour_and_follows_the_arrows(void **state)
{
    struct pty_options options = {*state, .environment = "NO_COLOR=1"};
    struct pty *pty = visit(options, &stops[0], "--ascii");
    pty_press(pty, VTERM_KEY_DOWN);
    pty_wait_for(pty, "> Classic");
    pty_wait_gone(pty, "> Play");
    int column, row;
    require(pty_find(pty, "Classic", &column, &row));
    assert_true(pty_cell(pty, column, row).reverse);
    assert_false(pty_cell(pty, column, row - 1).reverse);
    pty_close(pty);
}

static bool frame_is_straight(struct pty *pty, void *context)
{
    (void)context;
    int left, top;
    if (!pty_find(pty, "Name ", &left, &top) || !pty_shows(pty, "蛇蛇蛇蛇蛇蛇蛇蛇"))
        return false;
    int frame = left - 3;
    uint32_t side = pty_cell(pty, frame, top).glyph;
    return side != ' ' && pty_cell(pty, COLUMNS - 1 - frame, top).glyph == side;
}

static void a_wide_name_leaves_the_frame_straight(void **state)
{
    struct pty *pty = visit((struct pty_options){*state}, &stops[4], "--name 蛇蛇蛇蛇蛇蛇蛇蛇");
    pty_wait_until(pty, frame_is_straight, NULL);
    pty_close(pty);
}

static void a_light_background_gets_other_colours(void **state)
{
    (void)state;
    int colours[2];
    for (int light = 0; light < 2; light++) {
        struct pty_options options = {.environment = light ? "COLORFGBG='0;15'" : ""};
        struct pty *pty = visit(options, &stops[0], "");
        int column, row;
        pty_wait_for(pty, "▸ Play");
        require(pty_find(pty, "Play", &column, &row));
        colours[light] = pty_cell(pty, column, row).foreground;
        pty_close(pty);
    }
    assert_int_not_equal(colours[0], colours[1]);
}

static void a_missing_or_unknown_terminal_is_explained(void **state)
{
    (void)state;
    static const char *const commands[] = {"hopsnake", "hopsnake replay hopsnake/replays/a.replay"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const struct shell_result *result = shell_run("%s", commands[i]);
        assert_int_not_equal(result->status, 0);
        assert_contains(result->err, "terminal");

        struct pty *pty = pty_open((struct pty_options){"no-such-term"}, "%s", commands[i]);
        assert_int_not_equal(pty_wait_exit(pty), 0);
        assert_contains(pty_text(pty), "no-such-term");
        pty_close(pty);
    }
}

int main(void)
{
    shell_output("mkdir -p hopsnake/replays");
    recording_write("hopsnake/replays/a.replay", 1);
    const struct CMUnitTest once[] = {
        cmocka_unit_test(a_light_background_gets_other_colours),
        cmocka_unit_test(a_missing_or_unknown_terminal_is_explained),
    };
    int failures = cmocka_run_group_tests(once, NULL, NULL);
    for (int i = 0; i < PTY_TYPE_COUNT; i++) {
        void *term = (void *)pty_types[i];
        const struct CMUnitTest each[] = {
            cmocka_unit_test_prestate(every_screen_stands_up_to_its_user, term),
            cmocka_unit_test_prestate(every_screen_ends_when_its_terminal_closes, term),
            cmocka_unit_test_prestate(
                every_screen_keeps_to_the_colours_and_characters_that_there_are, term),
            cmocka_unit_test_prestate(the_cursor_shows_without_colour_and_follows_the_arrows, term),
            cmocka_unit_test_prestate(a_wide_name_leaves_the_frame_straight, term),
        };
        print_message("TERM=%s\n", pty_types[i]);
        failures += cmocka_run_group_tests(each, NULL, NULL);
    }
    return failures;
}
