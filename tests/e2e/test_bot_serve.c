#include "server/seats/http_client.h"
#include "tests/support/check.h"
#include "tests/support/shell.h"
#include "tests/support/trial.h"
#include "tools/battlesnake/position.h"
#include "tools/battlesnake/serve_pool.h"

struct answer {
    uv_loop_t *loop;
    int status;
    char body[512];
};

static void keep_answer(void *context, const struct http_response *response)
{
    struct answer *answer = context;
    answer->status = response->status;
    if (response->body->size > 0)
        memcpy(answer->body, response->body->bytes, response->body->size);
    uv_stop(answer->loop);
}

/* Takes the body; without one it GETs. */
static struct answer call(const struct trial_server *server, const char *step, char *body)
{
    struct waiter waiter;
    struct error error;
    require(waiter_open(&waiter, &error));
    struct answer answer = {.loop = &waiter.loop};
    struct buffer json = {(uint8_t *)body, body ? strlen(body) : 0};
    char *url = http_url_join(server->url, step);
    struct http_client *client =
        http_client_open(&waiter.loop, url, sizeof answer.body - 1, keep_answer, &answer);
    http_client_send(client, url, body ? &json : NULL);
    require(waiter_run(&waiter, deadline_in(TRIAL_AMPLE_MS)));
    http_client_close(client);
    waiter_close(&waiter);
    free(url);
    free(body);
    answer.loop = NULL;
    return answer;
}

/* The snake is at (1,1), heading up, with hazards above it and to its left, where the food is. */
static char *cornered(int game, int timeout_ms)
{
    static const char snake[] = "{\"id\":\"me\",\"health\":90,\"body\":[{\"x\":1,\"y\":1},"
                                "{\"x\":1,\"y\":0},{\"x\":0,\"y\":0}]}";
    return xformat("{\"game\":{\"id\":\"%d\",\"timeout\":%d,\"ruleset\":{\"name\":\"novel\","
                   "\"settings\":{\"hazardDamagePerTurn\":100}}},\"turn\":3,\"board\":{"
                   "\"width\":5,\"height\":5,\"food\":[{\"x\":0,\"y\":2}],\"hazards\":[{\"x\":1,"
                   "\"y\":2},{\"x\":0,\"y\":1},{\"x\":0,\"y\":99}],\"snakes\":[%s]},\"you\":%s}",
                   game, timeout_ms, snake, snake);
}

static void assert_goes_right(const struct trial_server *server, int game, int timeout_ms)
{
    struct answer answer = call(server, "move", cornered(game, timeout_ms));
    assert_string_equal(answer.body, "{\"move\":\"right\"}");
}

static struct trial_server *serve(const char *spec)
{
    setenv("SPEC", spec, true);
    return trial_server_start("hopsnake bot serve \"$SPEC\" --port 0");
}

static void every_kind_of_bot_reads_lethal_hazards_as_walls(void **state)
{
    (void)state;
    struct trial_server *upstream = serve("hard");
    const char *const specs[] = {"random", "master:ms=20", upstream->url,
                                 "cmd:python3 \"$SOURCE/tools/starters/bot.py\""};
    for (int i = 0; i < COUNT_OF(specs); i++) {
        struct trial_server *server = serve(specs[i]);
        assert_contains(server->url, "http://127.0.0.1:");
        assert_contains(call(server, "", NULL).body, "\"apiversion\":\"1\"");
        for (int game = 0; game < 4; game++) {
            assert_int_equal(call(server, "start", cornered(game, 30000)).status, 200);
            assert_goes_right(server, game, 30000);
            assert_int_equal(call(server, "end", cornered(game, 30000)).status, 200);
        }
        trial_server_stop(server);
    }
    trial_server_stop(upstream);
}

static void each_game_in_play_has_its_own_process(void **state)
{
    (void)state;
    struct trial_server *server = serve("cmd:circle.sh 'echo $$ >>pids'");
    for (int request = 0; request < 6; request++)
        assert_contains(call(server, "move", cornered(request % 3, 30000)).body, "left");
    call(server, "end", cornered(1, 30000));
    call(server, "move", cornered(4, 30000));
    trial_server_stop(server);
    assert_string_equal(shell_output("sort pids | uniq -c | awk '{print $1}' | sort | xargs"),
                        "2 2 3\n");
}

static void a_hung_program_gets_a_safe_move(void **state)
{
    (void)state;
    struct trial_server *server = serve("cmd:circle.sh 'sleep 600'");
    assert_goes_right(server, 1, 100);
    assert_goes_right(server, 1, 100);
    trial_server_stop(server);
}

static void games_that_never_end_give_way_to_new_ones(void **state)
{
    (void)state;
    struct trial_server *server = serve("easy");
    for (int game = 0; game < SERVE_GAMES_MAX + 2; game++)
        assert_goes_right(server, game % (SERVE_GAMES_MAX + 1), 500);
    trial_server_stop(server);
}

static void bad_requests_are_refused_and_harm_nothing(void **state)
{
    (void)state;
    struct trial_server *server = serve("easy");
    struct answer answer = call(server, "move", xstrdup("{\"turn\": 1"));
    assert_int_equal(answer.status, 400);
    assert_contains(answer.body, "not JSON");
    assert_contains(call(server, "move", xstrdup("{\"you\":{},\"board\":{\"width\":257}}")).body,
                    "from 1 to 256");
    char *nobody = xstrdup("{\"you\":{},\"board\":{\"width\":3,\"height\":3,\"snakes\":[]}}");
    assert_int_equal(call(server, "end", xstrdup(nobody)).status, 200);
    assert_int_equal(call(server, "move", nobody).status, 400);
    assert_int_equal(call(server, "jump", xstrdup("{}")).status, 404);
    /* The refusal comes at once, and may be lost as the connection closes on the rest. */
    int status = call(server, "move", xformat("%*s", POSITION_BYTES_MAX + 1, "")).status;
    assert_true(status == 413 || status == 0);
    assert_goes_right(server, 1, 500);
    trial_server_stop(server);
}

static void a_served_bot_plays_several_games_of_a_tournament_at_once(void **state)
{
    (void)state;
    struct trial_server *server = serve("hard");
    shell_output(
        "hopsnake tournament --rules royale --map braid --size 19x19 --bot web=%s --bot random "
        "--games 8 --jobs 4 --move-ms 60000 --json > standings",
        server->url);
    trial_server_stop(server);
    assert_string_equal(shell_output("python3 -c \"import json; best = json.load(open('standings'))"
                                     "['bots'][0]; print(best['name'], best['errors'])\""),
                        "web 0\n");
}

static void snakes_that_overlap_as_ghosts_do_are_played_around(void **state)
{
    (void)state;
    struct trial_server *server = serve("hard");
    char *request =
        xstrdup("{\"you\":{\"id\":\"me\"},\"board\":{\"width\":5,\"height\":5,\"snakes\":["
                "{\"id\":\"over\",\"health\":9,\"body\":[[0,1],[1,1],[1,0],[2,0]]},"
                "{\"id\":\"me\",\"health\":9,\"body\":[[0,0],[1,0],[0,0]]},"
                "{\"id\":\"under\",\"health\":9,\"body\":[[0,0],[0,1],[0,2]]}]}}");
    assert_int_equal(call(server, "move", request).status, 200);
    trial_server_stop(server);
}

static void what_cannot_be_served_is_said(void **state)
{
    (void)state;
    const struct shell_result *result = shell_run("hopsnake bot serve cmd:no-such-bot --port 0");
    assert_int_equal(result->status, 2);
    assert_contains(result->err, "no-such-bot cannot start");
    struct trial_server *server = serve("easy");
    result = shell_run("hopsnake bot serve easy --port %s", strrchr(server->url, ':') + 1);
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "in use");
    trial_server_stop(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_bot_reads_lethal_hazards_as_walls),
        cmocka_unit_test(each_game_in_play_has_its_own_process),
        cmocka_unit_test(a_hung_program_gets_a_safe_move),
        cmocka_unit_test(games_that_never_end_give_way_to_new_ones),
        cmocka_unit_test(bad_requests_are_refused_and_harm_nothing),
        cmocka_unit_test(a_served_bot_plays_several_games_of_a_tournament_at_once),
        cmocka_unit_test(snakes_that_overlap_as_ghosts_do_are_played_around),
        cmocka_unit_test(what_cannot_be_served_is_said),
    };
    return cmocka_run_group_tests(tests, trial_prepare, NULL);
}
