#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tests/support/trial.h"

enum {
    BRIEF_MS = 100
};

static const struct setup_request wrapped = {.rules = "wrapped", .slots = 1};

static struct trial_server *start_web_bot(void)
{
    return trial_server_start("python3 \"$SOURCE/tests/fixtures/bots/web_bot.py\" requests");
}

static int start_server(void **state)
{
    trial_prepare(state);
    *state = start_web_bot();
    return 0;
}

static int stop_server(void **state)
{
    trial_server_stop(*state);
    return 0;
}

static struct trial *open_bot(const struct trial_server *server, const char *manner, int move_ms)
{
    free(check_scratch_file("requests", ""));
    char *url = xformat("%s/%s", server->url, manner);
    struct trial *trial = trial_open(url, move_ms, &wrapped);
    free(url);
    return trial;
}

static void games_share_one_connection_and_keep_the_path_and_query(void **state)
{
    struct trial *trial = open_bot(*state, "good/?key=1", TRIAL_AMPLE_MS);
    trial_start(trial);
    assert_int_equal(trial_turn(trial), UP);
    assert_int_equal(trial_turn(trial), RIGHT);
    trial_end(trial);
    assert_int_equal(trial_game(trial, 1).timed_moves, 1);
    trial_close(trial);
    assert_string_equal(shell_output("cut -d' ' -f1 requests | uniq | grep -c ."), "1\n");
    assert_string_equal(shell_output("head -n 4 requests | cut -d' ' -f2- | uniq"),
                        "/good/start?key=1 application/json\n"
                        "/good/move?key=1 application/json\n"
                        "/good/end?key=1 application/json\n");
}

static void each_bad_reply_is_an_error_on_each_turn(void **state)
{
    const struct {
        const char *manner;
        enum fault fault;
    } cases[] = {{"garbage", FAULT_NOT_JSON},
                 {"sideways", FAULT_NO_MOVE},
                 {"broken", FAULT_REQUEST},
                 {"rude", FAULT_REQUEST},
                 {"huge", FAULT_TOO_LONG}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = open_bot(*state, cases[i].manner, TRIAL_AMPLE_MS);
        struct seat_tally tally = trial_game(trial, 3);
        assert_int_equal(tally.errors, 3);
        assert_int_equal(tally.timeouts, 0);
        assert_int_equal(trial->faults[cases[i].fault], 3);
        trial_close(trial);
    }
}

static void a_hung_bot_is_asked_ever_more_rarely(void **state)
{
    struct trial *trial = open_bot(*state, "hung", BRIEF_MS);
    assert_int_equal(trial_game(trial, 30).timeouts, 30);
    trial_close(trial);
    assert_in_range(strtol(shell_output("grep -c move requests"), NULL, 10), 1, 7);
}

static void a_room_drops_a_late_request_and_asks_again(void **state)
{
    struct trial *trial = open_bot(*state, "hiccup", TRIAL_AMPLE_MS);
    struct turn turn;
    trial_start(trial);
    trial_turn(trial);
    match_ask(&trial->match);
    waiter_run(&trial->waiter, deadline_in(BRIEF_MS));
    match_step(&trial->match, &turn, NULL);
    assert_int_equal(turn.steps[0].move, UP);
    assert_int_equal(trial_turn(trial), DOWN);
    assert_int_equal(trial->seat->tally.timeouts, 1);
    trial_close(trial);
}

static void requests_keep_their_order_when_nobody_waits(void **state)
{
    struct trial *trial = open_bot(*state, "good", TRIAL_AMPLE_MS);
    for (int round = 0; round < 3; round++) {
        match_end(&trial->match);
        match_start(&trial->match, &trial->setup, 0, 1);
    }
    assert_int_equal(trial_turn(trial), UP);
    trial_close(trial);
    assert_string_equal(shell_output("cut -d' ' -f2 requests | xargs"),
                        "/good/start /good/end /good/start /good/move\n");
}

static void a_slow_start_is_waited_for(void **state)
{
    struct trial *trial = open_bot(*state, "drowsy", BRIEF_MS);
    trial_game(trial, 0);
    trial_close(trial);
    assert_string_equal(shell_output("cut -d' ' -f1 requests | uniq | grep -c ."), "1\n");
}

static void a_server_that_goes_away_costs_errors(void **state)
{
    (void)state;
    struct trial_server *server = start_web_bot();
    struct trial *trial = open_bot(server, "good", TRIAL_AMPLE_MS);
    trial_start(trial);
    trial_turn(trial);
    trial_server_stop(server);
    assert_int_equal(trial_turn(trial), UP);
    assert_int_equal(trial->faults[FAULT_REQUEST], 1);
    trial_close(trial);
}

static void the_probe_wants_json_at_the_url(void **state)
{
    const struct trial_server *server = *state;
    char *missing = xformat("%s/missing", server->url);
    struct bot_spec spec;
    struct error error;
    require(bot_spec_parse(&spec, server->url, &error));
    struct bot_trial trial = {0};
    assert_true(bot_spec_probe(&spec, &trial, &error));
    assert_string_equal(trial.version, "2.1");
    require(bot_spec_parse(&spec, missing, &error));
    assert_false(bot_spec_probe(&spec, NULL, &error));
    assert_contains(error.text, "status 404");
    free(missing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_share_one_connection_and_keep_the_path_and_query),
        cmocka_unit_test(each_bad_reply_is_an_error_on_each_turn),
        cmocka_unit_test(a_hung_bot_is_asked_ever_more_rarely),
        cmocka_unit_test(a_room_drops_a_late_request_and_asks_again),
        cmocka_unit_test(requests_keep_their_order_when_nobody_waits),
        cmocka_unit_test(a_slow_start_is_waited_for),
        cmocka_unit_test(a_server_that_goes_away_costs_errors),
        cmocka_unit_test(the_probe_wants_json_at_the_url),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
