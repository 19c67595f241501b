#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tests/support/trial.h"

static const struct shell_result *check(const char *spec, const char *options)
{
    setenv("SPEC", spec, true);
    return shell_run("hopsnake bot check \"$SPEC\" %s", options);
}

static void assert_finds(const char *spec, const char *options, const char *problem)
{
    const struct shell_result *result = check(spec, options);
    assert_contains(result->out, problem);
    assert_int_equal(result->status, 1);
}

static void the_starters_pass_and_reach_food(void **state)
{
    (void)state;
    shell_output("cc -O2 -Wall -Wextra -Werror -o bot \"$SOURCE/tools/starters/bot.c\"");
    const char *const starters[] = {"cmd:./bot", "cmd:python3 \"$SOURCE/tools/starters/bot.py\""};
    for (int i = 0; i < COUNT_OF(starters); i++) {
        const struct shell_result *result = check(starters[i], "--move-ms 60000 --tick-ms 10000");
        assert_contains(result->out, "OK: bot answered all");
        assert_contains(result->out, "fast enough for a live game");
        assert_int_equal(result->status, 0);

        struct trial *trial = trial_open(starters[i], 0, &(struct setup_request){.slots = 1});
        trial_game(trial, 100);
        assert_true(trial->match.world.snakes[0].points >= 3);
        trial_close(trial);
    }
}

static void unflushed_output_is_named(void **state)
{
    (void)state;
    shell_output("sed 's/, flush=True//' \"$SOURCE/tools/starters/bot.py\" > lazy.py");
    assert_finds("cmd:python3 lazy.py", "", "output is not flushed");
}

static void each_mistake_is_named(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"cmd:no-such-program", "cannot start: the command exited with status 127"},
        {"cmd:circle.sh 'echo thinking'", "not a JSON object: thinking"},
        {"cmd:circle.sh 'printf \"\\033[2Jhi\\n\"'", "not a JSON object: [2Jhi"},
        {"cmd:circle.sh move=north", "no valid move: {\"move\": \"north\"}"},
        {"cmd:circle.sh '' 'echo {}'", "answers when it was not asked"},
        {"cmd:circle.sh 'printf {}; exit'", "does not end with a newline"},
        {"cmd:circle.sh 'cat /dev/zero'", "endless line"},
        {"cmd:circle.sh 'echo no model >&2; exit 4'", "exited with status 4: no model"},
        {"cmd:circle.sh '[ $turn = 2 ] && exit 5'", "exited with status 5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_finds(cases[i][0], "--move-ms 60000", cases[i][1]);
    assert_finds("cmd:cat >/dev/null", "", "never answered");
    assert_finds("cmd:circle.sh '[ $turn = 0 ] || sleep 600'", "--move-ms 20",
                 "timed out after 20");
}

static void a_correct_bot_may_still_be_too_slow_for_a_live_game(void **state)
{
    (void)state;
    const struct shell_result *result =
        check("cmd:circle.sh '[ $turn = 1 ] && sleep 0.15'", "--move-ms 60000");
    assert_contains(result->out, "too slow for a live game");
    assert_int_equal(result->status, 0);
}

static void an_http_bot_is_checked_too(void **state)
{
    (void)state;
    struct trial_server *server =
        trial_server_start("python3 \"$SOURCE/tests/fixtures/bots/web_bot.py\" requests");
    assert_contains(shell_output("hopsnake bot check %s/good --move-ms 60000", server->url), "OK:");
    char *broken = xformat("%s/broken", server->url);
    assert_finds(broken, "--move-ms 60000", "POST /move failed: status 500");
    free(broken);
    trial_server_stop(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_starters_pass_and_reach_food),
        cmocka_unit_test(unflushed_output_is_named),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(a_correct_bot_may_still_be_too_slow_for_a_live_game),
        cmocka_unit_test(an_http_bot_is_checked_too),
    };
    return cmocka_run_group_tests(tests, trial_prepare, NULL);
}
