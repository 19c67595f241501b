#include <fcntl.h>
#include <unistd.h>

#include "server/seats/reply.h"
#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tests/support/trial.h"

enum {
    BRIEF_MS = 100
};

/* A snake that goes straight on lives for a hundred turns here. */
static const struct setup_request wrapped = {.rules = "wrapped", .slots = 1};

static void assert_tally(struct seat_tally tally, int timeouts, int errors)
{
    assert_int_equal(tally.timeouts, timeouts);
    assert_int_equal(tally.errors, errors);
}

static void one_process_serves_game_after_game(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:echo launched >&2; tee heard | circle.sh", 0, NULL);
    trial_start(trial);
    assert_int_equal(trial_turn(trial), UP);
    assert_int_equal(trial_turn(trial), RIGHT);
    trial_end(trial);
    assert_tally(trial_game(trial, 1), 0, 0);
    assert_string_equal(buffer_text(&trial->errors), "launched\n");
    trial_close(trial);
    assert_string_equal(shell_output("cut -d'\"' -f4 heard | xargs"),
                        "start move move end start move end\n");
}

static void start_up_is_not_move_time(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:sleep 0.5; circle.sh", BRIEF_MS, NULL);
    struct seat_tally tally = trial_game(trial, 1);
    assert_tally(tally, 0, 0);
    assert_int_equal(tally.timed_moves, 0);
    trial_close(trial);
}

static void a_hung_bot_repeats_its_move_gets_no_more_and_is_restarted(void **state)
{
    (void)state;
    struct trial *trial = trial_open(
        "cmd:echo launched >&2; circle.sh '[ $turn = 0 ] || cat >>unread'", BRIEF_MS, &wrapped);
    for (int game = 0; game < 2; game++) {
        trial_start(trial);
        for (int turn = 0; turn < 30; turn++)
            assert_int_equal(trial_turn(trial), UP);
        trial_end(trial);
        assert_tally(trial->seat->tally, 29, 0);
    }
    assert_string_equal(buffer_text(&trial->errors), "launched\nlaunched\n");
    trial_close(trial);
    assert_string_equal(shell_output("cat unread"), "");
}

static void a_late_answer_is_never_played(void **state)
{
    (void)state;
    struct trial *trial = trial_open(
        "cmd:circle.sh '[ $turn = 1 ] && until [ -e go ]; do sleep 0.01; done'", 0, &wrapped);
    struct turn turn;
    trial_start(trial);
    trial_turn(trial);
    for (int tick = 1; tick <= 2; tick++) { /* as a room does, without waiting */
        match_ask(&trial->match);
        match_step(&trial->match, &turn, NULL);
        assert_int_equal(turn.steps[0].move, UP);
    }
    free(check_scratch_file("go", ""));
    assert_int_equal(trial_turn(trial), LEFT);
    assert_tally(trial->seat->tally, 2, 0);
    trial_close(trial);
}

static void a_crash_is_counted_and_mended_by_the_next_game(void **state)
{
    (void)state;
    struct trial *trial =
        trial_open("cmd:exec circle.sh '[ $turn = 2 ] && echo oops >&2 && exit 3'", 0, &wrapped);
    for (int game = 0; game < 2; game++)
        assert_tally(trial_game(trial, 5), 0, 3);
    assert_int_equal(trial->faults[FAULT_EXITED], 2);
    assert_string_equal(trial->detail, "exited with status 3: oops");
    trial_close(trial);
}

static void a_program_may_exit_after_each_game(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:circle.sh '' exit", TRIAL_AMPLE_MS, NULL);
    for (int game = 0; game < 5; game++)
        assert_tally(trial_game(trial, 3), 0, 0);
    trial_close(trial);
}

static void garbage_is_an_error_but_not_an_answer(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:circle.sh 'echo thinking; echo [1]'", 0, NULL);
    trial_start(trial);
    assert_int_equal(trial_turn(trial), UP);
    assert_int_equal(trial_turn(trial), RIGHT);
    assert_tally(trial->seat->tally, 0, 2);
    assert_string_equal(trial->detail, "[1]");
    trial_close(trial);
}

static void an_unknown_move_repeats_the_last(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:circle.sh '[ $turn = 2 ] && move=north'", 0, &wrapped);
    trial_start(trial);
    trial_turn(trial);
    assert_int_equal(trial_turn(trial), RIGHT);
    assert_int_equal(trial_turn(trial), RIGHT);
    assert_tally(trial->seat->tally, 0, 1);
    assert_int_equal(trial->faults[FAULT_NO_MOVE], 1);
    trial_close(trial);
}

static void a_missed_first_move_is_up_under_the_official_rules(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:circle.sh move=north", 0, NULL);
    FOR_EACH_DIRECTION (heading) {
        trial_start(trial);
        trial->match.world.snakes[0].heading = heading;
        assert_int_equal(trial_turn(trial), UP);
        trial_end(trial);
    }
    trial_close(trial);
}

static void endless_output_stops_the_program(void **state)
{
    (void)state;
    const char *const floods[] = {"cmd:cat /dev/zero", "cmd:yes"};
    for (int i = 0; i < COUNT_OF(floods); i++) {
        struct trial *trial = trial_open(floods[i], 0, &wrapped);
        assert_tally(trial_game(trial, 4), 0, 4);
        assert_int_equal(trial->faults[FAULT_TOO_LONG], 1);
        trial_close(trial);
    }
}

static void an_answer_may_fill_the_limit(void **state)
{
    (void)state;
    for (int excess = 0; excess <= 1; excess++) {
        int padding = REPLY_BYTES_MAX - (int)strlen("{\"move\": \"up\"}\n") + excess;
        char *spec = xformat("cmd:circle.sh 'printf %%%ds'", padding);
        struct trial *trial = trial_open(spec, 0, NULL);
        assert_tally(trial_game(trial, 1), 0, excess);
        trial_close(trial);
        free(spec);
    }
}

static void a_program_that_stops_reading_blocks_nobody(void **state)
{
    (void)state;
    const struct setup_request big = {.slots = 1, .width = 300, .height = 300};
    struct trial *trial =
        trial_open("cmd:sleep 0.2; echo '{\"move\": \"up\"}'; sleep 600", 0, &big);
    assert_tally(trial_game(trial, 1), 0, 1);
    assert_int_equal(trial->faults[FAULT_NOT_READING], 1);
    trial_close(trial);
}

static void a_start_larger_than_the_pipe_arrives_whole(void **state)
{
    (void)state;
    const struct setup_request big = {.slots = 1, .width = 300, .height = 300};
    struct trial *trial = trial_open("cmd:python3 \"$SOURCE/tools/starters/bot.py\"", 0, &big);
    assert_tally(trial_game(trial, 3), 0, 0);
    trial_close(trial);
}

static void a_flood_of_standard_error_is_capped_and_harmless(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:circle.sh 'head -c 2000000 /dev/zero >&2'", 0, NULL);
    assert_tally(trial_game(trial, 4), 0, 0);
    assert_int_equal(trial->errors.size, STDERR_BYTES_MAX);
    trial_close(trial);
}

static void a_child_that_holds_the_pipes_does_not_hide_a_crash(void **state)
{
    (void)state;
    struct trial *trial = trial_open("cmd:sleep 600 & exec circle.sh 'kill -9 $$'", 0, NULL);
    assert_tally(trial_game(trial, 1), 0, 1);
    assert_string_equal(trial->detail, "was killed by signal 9");
    trial_close(trial);
}

static void a_program_inherits_no_descriptor_of_ours(void **state)
{
    (void)state;
    int ours = fcntl(STDERR_FILENO, F_DUPFD, 100);
    char *spec = xformat("cmd:circle.sh '[ -e /dev/fd/%d ] && exit'", ours);
    struct trial *trial = trial_open(spec, 0, NULL);
    assert_tally(trial_game(trial, 1), 0, 0);
    trial_close(trial);
    free(spec);
    assert_int_equal(close(ours), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_process_serves_game_after_game),
        cmocka_unit_test(start_up_is_not_move_time),
        cmocka_unit_test(a_hung_bot_repeats_its_move_gets_no_more_and_is_restarted),
        cmocka_unit_test(a_late_answer_is_never_played),
        cmocka_unit_test(a_crash_is_counted_and_mended_by_the_next_game),
        cmocka_unit_test(a_program_may_exit_after_each_game),
        cmocka_unit_test(garbage_is_an_error_but_not_an_answer),
        cmocka_unit_test(an_unknown_move_repeats_the_last),
        cmocka_unit_test(a_missed_first_move_is_up_under_the_official_rules),
        cmocka_unit_test(endless_output_stops_the_program),
        cmocka_unit_test(an_answer_may_fill_the_limit),
        cmocka_unit_test(a_program_that_stops_reading_blocks_nobody),
        cmocka_unit_test(a_start_larger_than_the_pipe_arrives_whole),
        cmocka_unit_test(a_flood_of_standard_error_is_capped_and_harmless),
        cmocka_unit_test(a_child_that_holds_the_pipes_does_not_hide_a_crash),
        cmocka_unit_test(a_program_inherits_no_descriptor_of_ours),
    };
    return cmocka_run_group_tests(tests, trial_prepare, NULL);
}
