/* What must hold on every terminal, shown on the play screen. */
#include <signal.h>

#include "tests/support/check.h"
#include "tests/support/pty.h"
#include "tests/support/shell.h"

static const char waiting[] = "Press a direction to go";

/* A solo game stands still until it is steered, so its screen can be compared. */
static struct pty *open_still(struct pty_options options)
{
    struct pty *pty = pty_open(options, "hopsnake play --rules classic --seed 1");
    pty_wait_for(pty, waiting);
    pty_wait_for(pty, "routes");
    pty_wait_quiet(pty, 50);
    return pty;
}

static void assert_leaves(struct pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static bool shows_exactly(struct pty *pty, void *text)
{
    return strcmp(pty_text(pty), text) == 0;
}

static void resizing_redraws_and_a_tiny_window_recovers(void **state)
{
    (void)state;
    for (int type = 0; type < PTY_TYPE_COUNT; type++) {
        struct pty *pty =
            open_still((struct pty_options){pty_types[type], .environment = "LINES=24 COLUMNS=80"});
        char *before = xstrdup(pty_text(pty));
        pty_resize(pty, 30, 8);
        pty_wait_for(pty, "40x12");
        pty_resize(pty, 1, 1);
        pty_resize(pty, 50, 14);
        pty_wait_for(pty, "Score 0");
        pty_resize(pty, 200, 60);
        pty_wait_for(pty, "Length");
        pty_resize(pty, 80, 24);
        pty_wait_until(pty, shows_exactly, before);
        free(before);
        assert_leaves(pty, "q");
    }
}

static void ctrl_z_restores_the_terminal_and_fg_the_screen(void **state)
{
    (void)state;
    for (int type = 0; type < PTY_TYPE_COUNT; type++) {
        struct pty *pty = pty_open((struct pty_options){pty_types[type]}, "hopsnake play");
        pty_wait_for(pty, "Round 1");
        pty_type(pty, "\032");
        pty_wait_stopped(pty);
        pty_assert_restored(pty);
        pty_resize(pty, 120, 30);
        pty_signal(pty, SIGCONT);
        pty_wait_for(pty, "Paused");
        pty_wait_for(pty, "normal#5 bot");
        if (strcmp(pty_types[type], "vt100") != 0)
            assert_false(pty_cursor_is_visible(pty));
        assert_leaves(pty, "\003");
    }
}

static void signals_and_hang_ups_end_the_program(void **state)
{
    (void)state;
    for (int type = 0; type < PTY_TYPE_COUNT; type++) {
        struct pty *pty = open_still((struct pty_options){pty_types[type]});
        pty_signal(pty, SIGTERM);
        assert_int_equal(pty_wait_exit(pty), 128 + SIGTERM);
        pty_assert_restored(pty);
        pty_close(pty);

        pty = open_still((struct pty_options){pty_types[type]});
        pty_hang_up(pty);
        assert_int_equal(pty_wait_exit(pty), 128 + SIGHUP);
        pty_close(pty);
    }
}

static void pasted_text_and_strange_keys_do_nothing(void **state)
{
    (void)state;
    for (int type = 0; type < PTY_TYPE_COUNT; type++) {
        struct pty *pty = open_still((struct pty_options){pty_types[type]});
        char *before = xstrdup(pty_text(pty));
        pty_paste(pty, "q\003q\r\033 wasd");
        pty_type(pty, "quit the game, without brackets\r");
        pty_type(pty, "Quit");
        pty_type(pty, "\033[2 q\033Oq\033q\033[[A\033[24~\023x");
        pty_type(pty, "?");
        pty_wait_for(pty, "wasd arrows hjkl");
        pty_type(pty, "\033");
        pty_wait_until(pty, shows_exactly, before);
        pty_type(pty, "\033");
        pty_wait_for(pty, "Leave the game?");
        free(before);
        assert_leaves(pty, "\r");
    }
}

static void a_game_never_clears_the_screen_and_a_pause_writes_nothing(void **state)
{
    (void)state;
    for (int type = 0; type < PTY_TYPE_COUNT; type++) {
        struct pty *pty =
            pty_open((struct pty_options){pty_types[type]}, "hopsnake play --tick-ms 20");
        pty_wait_for(pty, "Round 1");
        int clears = pty_clears(pty);
        pty_wait_for(pty, "back in a moment");
        pty_type(pty, "p");
        pty_wait_for(pty, "Paused");
        pty_wait_quiet(pty, 200);
        pty_type(pty, "x");
        pty_wait_gone(pty, "Paused");
        assert_int_equal(pty_clears(pty), clears);
        assert_leaves(pty, "q");
    }
}

/* Now and then ncurses saves the cursor to scroll, and with it, in libvterm, that it is hidden. */
static void scrolling_leaves_the_terminal_as_it_was(void **state)
{
    (void)state;
    struct pty *pty =
        pty_open((struct pty_options){.columns = 40, .rows = 12},
                 "hopsnake play --size 16x90 --slots 2 --tick-ms 5 --rounds 20 --seed 1");
    pty_wait_for(pty, "Round 1");
    int clears = pty_clears(pty);
    pty_type(pty, "f");
    const struct buffer *output = pty_output(pty);
    for (int wait = 0; wait < 100 && !memmem(output->bytes, output->size,
                                             "\033"
                                             "7",
                                             2);
         wait++)
        pty_watch(pty, 100);
    assert_int_equal(pty_clears(pty), clears);
    assert_leaves(pty, "q");
}

struct survey {
    int colour_max;
    uint32_t glyph_max;
    struct pty_cell food;
};

static struct survey survey(struct pty_options options)
{
    struct survey survey = {PTY_DEFAULT_COLOR};
    struct pty *pty = open_still(options);
    for (int at = 0; at < 80 * 24; at++) {
        struct pty_cell cell = pty_cell(pty, at % 80, at / 80);
        survey.colour_max = max_int(survey.colour_max, max_int(cell.foreground, cell.background));
        survey.glyph_max = cell.glyph > survey.glyph_max ? cell.glyph : survey.glyph_max;
        if (cell.glyph == L'●')
            survey.food = cell;
    }
    assert_leaves(pty, "q");
    return survey;
}

static void the_look_follows_the_terminal_and_the_environment(void **state)
{
    (void)state;
    struct survey dark = survey((struct pty_options){0});
    struct survey light = survey((struct pty_options){.environment = "COLORFGBG='0;15'"});
    assert_in_range(dark.food.foreground, 16, 255);
    assert_int_not_equal(light.food.foreground, dark.food.foreground);
    assert_in_range(survey((struct pty_options){"linux"}).colour_max, 1, 7);
    assert_int_equal(survey((struct pty_options){"vt100"}).colour_max, PTY_DEFAULT_COLOR);
    assert_int_equal(survey((struct pty_options){.environment = "NO_COLOR=1"}).colour_max,
                     PTY_DEFAULT_COLOR);
    assert_in_range(survey((struct pty_options){.locale = "C"}).glyph_max, '@', '~');
}

static void a_light_background_is_learnt_from_the_terminal(void **state)
{
    (void)state;
    struct pty *pty = open_still((struct pty_options){0});
    int column = 0, row = 0;
    assert_true(pty_find(pty, "●", &column, &row));
    int dark = pty_cell(pty, column, row).foreground;
    pty_type(pty, "\033]11;rgb:ffff/ffff/ffff\033\\?");
    pty_wait_for(pty, "any key closes");
    pty_type(pty, "x");
    pty_wait_gone(pty, "any key closes");
    pty_wait_quiet(pty, 50);
    assert_int_not_equal(pty_cell(pty, column, row).foreground, dark);
    assert_leaves(pty, "q");
}

static void a_missing_or_unusable_terminal_is_named(void **state)
{
    (void)state;
    const struct shell_result *result = shell_run("hopsnake play");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "needs a terminal");
    assert_contains(shell_run("hopsnake play --rules clasic")->err, "classic");

    static const char *const cases[][2] = {{"nonesuch", "is unknown"},
                                           {"dumb", "cannot move the cursor"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        struct pty *pty = pty_open((struct pty_options){cases[index][0], 120, 24}, "hopsnake play");
        assert_int_equal(pty_wait_exit(pty), 2);
        assert_contains(pty_text(pty), cases[index][1]);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resizing_redraws_and_a_tiny_window_recovers),
        cmocka_unit_test(ctrl_z_restores_the_terminal_and_fg_the_screen),
        cmocka_unit_test(signals_and_hang_ups_end_the_program),
        cmocka_unit_test(pasted_text_and_strange_keys_do_nothing),
        cmocka_unit_test(a_game_never_clears_the_screen_and_a_pause_writes_nothing),
        cmocka_unit_test(scrolling_leaves_the_terminal_as_it_was),
        cmocka_unit_test(the_look_follows_the_terminal_and_the_environment),
        cmocka_unit_test(a_light_background_is_learnt_from_the_terminal),
        cmocka_unit_test(a_missing_or_unusable_terminal_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
