#include "client/store/best_scores.h"
#include "tests/support/ascii_board.h"
#include "tests/support/check.h"

static const char waiting[] = "Press a direction to go";

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static struct pty *open_classic(const char *options)
{
    struct pty *pty =
        pty_open((struct pty_options){0}, "hopsnake play --rules classic --ascii %s", options);
    pty_wait_for(pty, waiting);
    return pty;
}

static void quick_keys_make_a_u_turn_and_repeats_are_ignored(void **state)
{
    (void)state;
    struct pty *pty = open_classic("--seed 1 --tick-ms 500");
    struct board_point start = ascii_board_await(pty, '@');
    bool right = start.x < 10, down = start.y < 10;
    pty_type(pty, right ? "dd" : "hh");
    pty_press(pty, down ? VTERM_KEY_DOWN : VTERM_KEY_UP);
    pty_type(pty, right ? "a" : "l");
    ascii_board_await_head(pty, (struct board_point){start.x, start.y + (down ? 1 : -1)});
    pty_type(pty, "r");
    pty_wait_for(pty, waiting);
    quit(pty);
}

static void a_best_score_is_kept_by_board(void **state)
{
    (void)state;
    /* In a corridor, one of the two ways leads over the food. */
    struct pty *pty = open_classic("--size 12x1 --seed 2 --tick-ms 30");
    pty_type(pty, ascii_board_await(pty, '$').x < ascii_board_await(pty, '@').x ? "a" : "d");
    pty_wait_for(pty, "a new best!");
    pty_type(pty, "\r");
    pty_wait_for(pty, waiting);
    int best = best_scores_get("open 12x1");
    assert_in_range(best, 1, 11);
    assert_int_equal(best_scores_get("open 20x20"), 0);
    quit(pty);

    pty =
        pty_open((struct pty_options){.columns = 45}, "hopsnake play --rules classic --size 12x1");
    char *shown = xformat("Best %d", best);
    pty_wait_for(pty, shown);
    free(shown);
    quit(pty);
}

static void the_autopilot_fills_the_board_and_sets_no_record(void **state)
{
    (void)state;
    struct pty *pty = open_classic("--size 8x8");
    pty_type(pty, "f");
    pty_wait_for(pty, "sure to fill the board");
    pty_type(pty, "f");
    pty_wait_for(pty, waiting);
    pty_type(pty, "f++++++++++");
    pty_wait_for(pty, "You win!");
    pty_wait_for(pty, "Score 63, with the autopilot");
    quit(pty);
    assert_int_equal(best_scores_get("open 8x8"), 0);
}

static void the_autopilot_says_why_it_stops(void **state)
{
    (void)state;
    free(check_scratch_file("comb.map", "#######\n#*....#\n#.....#\n#.#.#.#\n#######\n"));
    struct pty *pty = open_classic("--map comb.map --seed 1");
    pty_type(pty, "f++++++++++");
    pty_wait_for(pty, "all that it safely can");
    quit(pty);
}

static void a_dead_player_can_hand_over_to_the_autopilot(void **state)
{
    (void)state;
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake play --name Ada --tick-ms 40");
    pty_wait_for(pty, "back in a moment");
    pty_type(pty, "f");
    pty_wait_for(pty, "Ada auto");
    quit(pty);
}

static void a_match_runs_from_countdown_to_podium_and_rematch(void **state)
{
    (void)state;
    struct pty *pty = pty_open(
        (struct pty_options){0},
        "hopsnake play --name Ada --rounds 2 --slots 2 --tick-ms 10 --turn-cap 60 --seed 1");
    pty_wait_for(pty, "Round 1");
    pty_wait_for(pty, "wins the match");
    pty_wait_for(pty, "Enter to play again");
    assert_true(pty_shows(pty, "1st") && pty_shows(pty, "normal bot"));
    pty_type(pty, "\r");
    pty_wait_gone(pty, "wins the match");
    quit(pty);
}

static void two_players_each_steer_their_own_snake(void **state)
{
    (void)state;
    struct pty *pty =
        pty_open((struct pty_options){0},
                 "hopsnake play --players 2 --teams 2 --slots 2 --map open --tick-ms 500");
    pty_wait_for(pty, " P1 ");
    pty_wait_for(pty, " P2 ");
    pty_wait_for(pty, "Team 2");
    pty_type(pty, "a");
    pty_press(pty, VTERM_KEY_RIGHT);
    pty_wait_for(pty, "◄@");
    pty_wait_for(pty, "&►");
    pty_wait_gone(pty, " P1 ");
    pty_wait_gone(pty, " 7:30 ");
    pty_type(pty, "w");
    pty_press(pty, VTERM_KEY_DOWN);
    pty_wait_for(pty, "@▲");
    pty_wait_for(pty, "&▼");
    pty_type(pty, "/");
    pty_wait_for(pty, "Player 2 auto");
    quit(pty);
}

static void a_bad_map_is_reported_on_a_restored_terminal(void **state)
{
    (void)state;
    struct pty *pty =
        pty_open((struct pty_options){.columns = 200}, "hopsnake play --map missing.map");
    assert_int_equal(pty_wait_exit(pty), 2);
    assert_contains(pty_text(pty), "missing.map");
    pty_assert_restored(pty);
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_keys_make_a_u_turn_and_repeats_are_ignored),
        cmocka_unit_test(a_best_score_is_kept_by_board),
        cmocka_unit_test(the_autopilot_fills_the_board_and_sets_no_record),
        cmocka_unit_test(the_autopilot_says_why_it_stops),
        cmocka_unit_test(a_dead_player_can_hand_over_to_the_autopilot),
        cmocka_unit_test(a_match_runs_from_countdown_to_podium_and_rematch),
        cmocka_unit_test(two_players_each_steer_their_own_snake),
        cmocka_unit_test(a_bad_map_is_reported_on_a_restored_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
