/* `hopsnake replay`, on recorded matches and on tournament results. */
#include "common/wire/replay.h"
#include "tests/support/check.h"
#include "tests/support/pty.h"
#include "tests/support/recording.h"
#include "tests/support/shell.h"

enum {
    QUIET_MS = 300
};

static struct pty *open_paused(const char *arguments)
{
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake replay %s", arguments);
    pty_wait_for(pty, "Playing");
    pty_type(pty, " 0");
    pty_wait_for(pty, "Paused");
    pty_wait_for(pty, " turn 0 ");
    return pty;
}

static void type_for(struct pty *pty, const char *keys, const char *shown)
{
    pty_type(pty, keys);
    pty_wait_for(pty, shown);
}

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static bool shows_all(struct pty *pty, void *screen)
{
    return strcmp(pty_text(pty), screen) == 0;
}

static void stepping_back_gives_the_same_screen_and_a_pause_is_silent(void **state)
{
    (void)state;
    struct pty *pty = open_paused("match.replay");
    type_for(pty, "]]]", " turn 300 ");
    pty_wait_quiet(pty, QUIET_MS);
    char *screen = xstrdup(pty_text(pty));
    pty_press(pty, VTERM_KEY_RIGHT);
    pty_wait_for(pty, " turn 301 ");
    pty_press(pty, VTERM_KEY_LEFT);
    pty_wait_until(pty, shows_all, screen);
    type_for(pty, "[", " turn 200 ");
    free(screen);
    quit(pty);
}

static void it_jumps_between_rounds_and_to_deaths(void **state)
{
    (void)state;
    struct pty *pty = open_paused("match.replay");
    type_for(pty, "b", "No earlier death");
    type_for(pty, "n", "><");
    pty_press(pty, VTERM_KEY_PAGEDOWN);
    pty_wait_for(pty, "Round 2");
    pty_wait_for(pty, " turn 0 ");
    pty_press(pty, VTERM_KEY_PAGEUP);
    pty_wait_for(pty, "Round 1");
    quit(pty);
}

static void it_plays_to_the_end_at_speed_and_starts_over(void **state)
{
    (void)state;
    struct pty *pty = open_paused("match.replay");
    type_for(pty, "+++++++", "64x");
    type_for(pty, "7 ", " End ");
    pty_wait_for(pty, "Round 2");
    type_for(pty, "---------- ", "1/4");
    pty_wait_for(pty, "Round 1");
    quit(pty);
}

static void a_recording_cut_short_plays_as_far_as_it_goes(void **state)
{
    (void)state;
    shell_output("head -c 1000 match.replay >cut.replay && printf '\\177' >>cut.replay");
    struct pty *pty = open_paused("cut.replay");
    pty_press(pty, VTERM_KEY_END);
    pty_wait_for(pty, "Cut short");
    quit(pty);
}

static void verifying_passes_a_true_record_and_fails_an_altered_one(void **state)
{
    (void)state;
    assert_contains(shell_output("hopsnake replay match.replay --verify"), "games 1, rounds 2");
    const struct shell_result *result =
        shell_run("cp match.replay bad.replay && printf 'altered' | dd of=bad.replay bs=1 seek=900 "
                  "conv=notrunc && hopsnake replay bad.replay --verify");
    assert_int_not_equal(result->status, 0);
    assert_contains(result->err, "hopsnake: ");
    assert_string_equal(result->out, "");
}

static void verifying_says_when_a_record_stops_early(void **state)
{
    (void)state;
    struct buffer bytes = {0};
    struct replay replay;
    struct error error;
    struct frame frame;
    recording_make(&bytes, 1);
    require(replay_open(&replay, bytes.bytes, bytes.size, &error));
    for (int count = 0; count < 20; count++)
        require(frame_next(&replay.stream, FRAME_BYTES_MAX, &frame));
    shell_output("head -c %td match.replay >left.replay", replay.stream.at - bytes.bytes);
    assert_contains(shell_output("hopsnake replay left.replay --verify"), "unfinished: ");
    buffer_free(&bytes);
}

static void bad_arguments_are_explained(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"missing.replay", "cannot open missing.replay"},
        {"/dev/null", "neither a recorded match"},
        {"match.replay 2", "holds one match"},
        {"match.replay first", "GAME is a number"},
        {"match.replay 0", "GAME is a number"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct shell_result *result = shell_run("hopsnake replay %s", cases[i][0]);
        assert_int_equal(result->status, 2);
        assert_contains(result->err, cases[i][1]);
    }
}

static void a_tournaments_games_are_shown_and_verified(void **state)
{
    (void)state;
    if (!HOPSNAKE_FULL)
        skip();
    shell_output("hopsnake tournament --bot Ada=normal --bot Bea=random --games 4 --out games.db");
    assert_contains(shell_output("hopsnake replay games.db --verify"), "games 4,");
    assert_contains(shell_output("hopsnake replay games.db 3 --verify"), "games 1,");
    assert_int_equal(shell_run("hopsnake replay games.db 5 --verify")->status, 2);

    struct pty *pty = open_paused("games.db 2");
    pty_press(pty, VTERM_KEY_END);
    pty_wait_for(pty, "Ada wins");
    quit(pty);
}

static void a_recording_of_the_first_format_still_opens(void **state)
{
    (void)state;
    shell_output("cp '" HOPSNAKE_SOURCE_DIR "/tests/fixtures/match-1.replay' old.replay");
    assert_contains(shell_output("hopsnake replay old.replay --verify"), "turns 140");
    struct pty *pty = open_paused("old.replay");
    pty_press(pty, VTERM_KEY_END);
    pty_wait_for(pty, "normal#2 wins the match");
    quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stepping_back_gives_the_same_screen_and_a_pause_is_silent),
        cmocka_unit_test(it_jumps_between_rounds_and_to_deaths),
        cmocka_unit_test(it_plays_to_the_end_at_speed_and_starts_over),
        cmocka_unit_test(a_recording_cut_short_plays_as_far_as_it_goes),
        cmocka_unit_test(verifying_passes_a_true_record_and_fails_an_altered_one),
        cmocka_unit_test(verifying_says_when_a_record_stops_early),
        cmocka_unit_test(bad_arguments_are_explained),
        cmocka_unit_test(a_tournaments_games_are_shown_and_verified),
        cmocka_unit_test(a_recording_of_the_first_format_still_opens),
    };
    recording_write("match.replay", 2);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
