/* `hopsnake maze` on a terminal. */
#include "tests/support/check.h"

#include <signal.h>

#include "tests/support/pty.h"
#include "tests/support/shell.h"

static struct pty *open_bend(struct pty_options options)
{
    free(check_scratch_file("bend.txt", "*.#.\n#..#\n##.X\n"));
    struct pty *pty = pty_open(options, "hopsnake maze --map bend.txt");
    pty_wait_for(pty, "Path found: 5 hops. 6 cells reach the exit. Swept in 6 passes.");
    return pty;
}

static void press(struct pty *pty, const char *keys, const char *result)
{
    pty_type(pty, keys);
    pty_wait_for(pty, result);
}

static void leave(struct pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static struct pty_cell cell_beside(struct pty *pty, const char *text, int right, int down)
{
    int column = 0;
    int row = 0;
    require(pty_find(pty, text, &column, &row));
    return pty_cell(pty, column + right, row + down);
}

static void it_works_on_every_terminal(void **state)
{
    (void)state;
    for (int i = 0; i < PTY_TYPE_COUNT; i++) {
        print_message("%s\n", pty_types[i]);
        struct pty *pty = open_bend((struct pty_options){.term = pty_types[i]});
        assert_true(pty_shows(pty, "S5  4"));
        assert_true(pty_shows(pty, "1 X0"));
        press(pty, "?", "animate the passes");
        pty_type(pty, "z");
        pty_wait_gone(pty, "animate the passes");
        pty_paste(pty, "quit");
        pty_press(pty, VTERM_KEY_RIGHT);
        pty_wait_for(pty, "cursor 1,0");
        leave(pty, "\033");
    }
}

static void it_recovers_from_a_tiny_window_and_from_ctrl_z(void **state)
{
    (void)state;
    for (int i = 0; i < PTY_TYPE_COUNT; i++) {
        struct pty *pty = open_bend((struct pty_options){.term = pty_types[i]});
        pty_type(pty, "\032");
        pty_wait_stopped(pty);
        pty_assert_restored(pty);
        pty_signal(pty, SIGCONT);
        pty_resize(pty, 20, 5);
        pty_wait_gone(pty, "1 X0");
        pty_resize(pty, 100, 30);
        pty_wait_for(pty, "1 X0");
        leave(pty, "q");
    }
}

static void walls_are_dark_the_floor_grey_and_the_path_green(void **state)
{
    (void)state;
    struct pty *pty = open_bend((struct pty_options){0});
    assert_int_equal(cell_beside(pty, "X0", 0, 0).background, 77);
    assert_int_equal(cell_beside(pty, "X0", 1, -1).background, 235);
    struct pty_cell cut_off = cell_beside(pty, "X0", 1, -2);
    assert_int_equal(cut_off.background, 248);
    assert_int_equal(cut_off.glyph, ' ');
    leave(pty, "q");
}

static void without_colours_or_unicode_all_is_still_told_apart(void **state)
{
    (void)state;
    struct pty *pty = open_bend((struct pty_options){.locale = "C", .environment = "NO_COLOR=1"});
    assert_true(pty_shows(pty, "###  3  2###"));
    assert_true(cell_beside(pty, "X0", 0, 0).reverse);
    assert_int_equal(cell_beside(pty, "X0", 1, -2).glyph, '.');
    press(pty, "t", "###  >  v###");
    leave(pty, "q");
}

static void the_default_maze_fits_and_has_a_path(void **state)
{
    (void)state;
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake maze");
    pty_wait_for(pty, "Path found");
    assert_true(pty_shows(pty, "scatter 20x20"));
    assert_true(pty_shows(pty, "X0"));
    press(pty, "n", "Press f to find the path");
    press(pty, "f", "Swept in");
    press(pty, "g", "open 20x20");
    press(pty, "g", "arcade 38x20");
    leave(pty, "q");
}

static void passes_can_be_stepped_and_animated(void **state)
{
    (void)state;
    struct pty *pty = open_bend((struct pty_options){0});
    press(pty, ".", "Pass 1: 2 cells reach the exit.");
    press(pty, ".", "Pass 2: 3 cells reach the exit.");
    assert_false(pty_shows(pty, "S5"));
    press(pty, "+", "Passes a frame: 2");
    press(pty, "p", "Swept in 6 passes.");
    press(pty, "t", "→  ↓");
    leave(pty, "q");
}

static void the_table_follows_every_edit(void **state)
{
    (void)state;
    struct pty *pty = open_bend((struct pty_options){0});
    press(pty, " ", "cannot be walled in");
    press(pty, "d ", "No path. 4 cells");
    press(pty, "e", "That is a wall");
    press(pty, "bdd", "Path found: 5 hops. 8 cells");
    press(pty, "bx", "Path found: 3 hops");
    press(pty, "hjE", "cursor 2,1");
    press(pty, "e", "from 2,1 to 3,0");
    press(pty, "q", "Lose the unsaved walls?");
    press(pty, "n", "Path found: 2 hops");
    press(pty, "q", "Lose the unsaved walls?");
    leave(pty, "y");
}

static void a_large_maze_scrolls(void **state)
{
    (void)state;
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake maze --map open --size 900x900");
    pty_wait_for(pty, "Swept in 1799 passes.");
    assert_true(pty_shows(pty, "S1798 1797"));
    pty_press(pty, VTERM_KEY_END);
    pty_wait_for(pty, "1[  X0");
    press(pty, "WA", "cursor 889,889");
    leave(pty, "q");
}

static void saving_asks_before_it_overwrites(void **state)
{
    (void)state;
    free(check_scratch_file("mine.txt", "precious\n"));
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake maze --seed 1");
    pty_wait_for(pty, "Path found");
    press(pty, "m", "Save as");
    press(pty, "mine\r", "That file exists");
    press(pty, "n", "Path found");
    assert_string_equal(shell_output("cat mine.txt"), "precious\n");
    press(pty, "m\ry", "hopsnake play --map mine.txt");
    press(pty, "m", "Save as");
    press(pty, "\025no/such/folder\r", "Not saved: cannot write no/such/folder.txt");
    leave(pty, "q");

    char *original = xstrdup(shell_output("hopsnake maze --seed 1 | tail -n +2"));
    assert_string_equal(shell_output("hopsnake maze --map mine.txt | tail -n +2"), original);
    free(original);

    pty = pty_open((struct pty_options){0}, "hopsnake play --map mine.txt");
    pty_wait_for(pty, "Round 1");
    pty_close(pty);
}

static void the_command_shown_plays_the_saved_map(void **state)
{
    (void)state;
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake maze --map open --size 6x5");
    pty_wait_for(pty, "Path found");
    press(pty, "m", "Save as");
    press(pty, "a b\r", "hopsnake play --map 'a b.txt' --slots 3");
    leave(pty, "q");

    pty = pty_open((struct pty_options){0}, "hopsnake play --map 'a b.txt' --slots 3");
    pty_wait_for(pty, "Round 1");
    pty_close(pty);
}

static void a_bad_end_is_reported_on_a_restored_terminal(void **state)
{
    (void)state;
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake maze --to 50,0");
    assert_int_equal(pty_wait_exit(pty), 2);
    assert_true(pty_shows(pty, "off the map"));
    pty_assert_restored(pty);
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_works_on_every_terminal),
        cmocka_unit_test(it_recovers_from_a_tiny_window_and_from_ctrl_z),
        cmocka_unit_test(walls_are_dark_the_floor_grey_and_the_path_green),
        cmocka_unit_test(without_colours_or_unicode_all_is_still_told_apart),
        cmocka_unit_test(the_default_maze_fits_and_has_a_path),
        cmocka_unit_test(passes_can_be_stepped_and_animated),
        cmocka_unit_test(the_table_follows_every_edit),
        cmocka_unit_test(a_large_maze_scrolls),
        cmocka_unit_test(saving_asks_before_it_overwrites),
        cmocka_unit_test(the_command_shown_plays_the_saved_map),
        cmocka_unit_test(a_bad_end_is_reported_on_a_restored_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
