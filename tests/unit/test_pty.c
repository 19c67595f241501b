/* The screen tests are only as good as their terminal, so it is tried on plain commands first. */
#include <signal.h>

#include "tests/support/check.h"
#include "tests/support/pty.h"

static const struct pty_options plain = {0};

static void cells_have_their_glyphs_and_colours(void **state)
{
    (void)state;
    struct pty *pty = pty_open(plain, "printf '\\033[3;5H蛇\\033[1;38;5;208;44mx\\033[2b\\033[m'");
    assert_int_equal(pty_wait_exit(pty), 0);
    int column, row;
    assert_true(pty_find(pty, "xxx", &column, &row));
    assert_int_equal(column, 6);
    assert_int_equal(row, 2);
    struct pty_cell cell = pty_cell(pty, column, row);
    assert_true(cell.bold && cell.foreground == 208 && cell.background == 4);
    assert_int_equal(pty_cell(pty, 0, 0).foreground, PTY_DEFAULT_COLOR);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void the_program_gets_its_environment_size_and_keys(void **state)
{
    (void)state;
    struct pty *pty =
        pty_open((struct pty_options){.term = "vt100", .environment = "WORD=hop"},
                 "sh -c 'echo $TERM $WORD; tput clear >clear; read x; cat clear; stty size'");
    pty_wait_for(pty, "vt100 hop");
    pty_resize(pty, 50, 10);
    pty_press(pty, VTERM_KEY_ENTER);
    pty_wait_for(pty, "10 50");
    assert_int_equal(pty_clears(pty), 1);
    pty_close(pty);
}

static void output_that_follows_a_shrinking_stays_in_the_window(void **state)
{
    (void)state;
    struct pty *pty = pty_open(plain, "sh -c 'stty -echo; printf \"\\033[24Hlow\\033[H\"; read x; "
                                      "printf \"\\033[Ktop\"; read x'");
    pty_wait_for(pty, "low");
    pty_resize(pty, 30, 8);
    pty_type(pty, "\r");
    pty_wait_for(pty, "top");
    pty_close(pty);
}

static void a_job_can_be_suspended_resumed_and_hung_up_on(void **state)
{
    (void)state;
    struct pty *pty = pty_open(plain, "sh -c 'echo ready; exec sleep 100'");
    struct pty *later = pty_open(plain, "cat");
    pty_wait_for(pty, "ready");
    pty_type(pty, "\032");
    pty_wait_stopped(pty);
    pty_signal(pty, SIGCONT);
    pty_hang_up(pty);
    assert_int_equal(pty_wait_exit(pty), 128 + SIGHUP);
    assert_true(pty_is_running(later));
    pty_close(pty);
    pty_close(later);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_have_their_glyphs_and_colours),
        cmocka_unit_test(the_program_gets_its_environment_size_and_keys),
        cmocka_unit_test(output_that_follows_a_shrinking_stays_in_the_window),
        cmocka_unit_test(a_job_can_be_suspended_resumed_and_hung_up_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
