/* The real `hopsnake host` and `hopsnake console`, with real encrypted clients. */
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

#include "common/os/file.h"
#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tests/support/pty.h"
#include "tests/support/remote.h"
#include "tests/support/shell.h"

static const char other_code[] = "7KQ2M-X9DFA-03TWB";

static struct remote *join(const struct test_host *host, const char *name)
{
    return remote_join(host->port, host->code, name, NULL);
}

/* Whether a code opens the server. If not, nothing of the game may have come. */
static bool opens(const struct test_host *host, const char *code)
{
    struct remote *remote = remote_join(host->port, code, "Eve", NULL);
    bool joined = remote->session.state == SESSION_JOINED;
    if (!joined)
        assert_int_equal(remote->session.ending.end, LINK_WRONG_CODE);
    remote_close(remote);
    return joined;
}

static int goodbye_of(struct remote *remote)
{
    remote_wait_until(remote->session.state == SESSION_ENDED);
    int reason = remote->session.ending.goodbye.reason;
    remote_close(remote);
    return reason;
}

static int mode_of_state_file(const char *name)
{
    char *path = file_state_path(name, &(struct error){0});
    struct stat status;
    require(stat(path, &status) == 0);
    free(path);
    return (int)status.st_mode & 0777;
}

static void assert_fails(const char *arguments, int status, const char *message)
{
    const struct shell_result *result = shell_run("hopsnake %s", arguments);
    assert_contains(result->err, message);
    assert_int_equal(result->status, status);
}

static void a_match_is_played_recorded_and_closed_by_sigterm(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--tick-ms 1 --rounds 1 --turn-cap 300");
    struct remote *ada = join(host, "Ada");
    remote_play(ada, 1);
    remote_wait_until(ada->session.mirror.roster.phase == PHASE_MATCH_OVER);
    test_host_wait_for(host, "main: Ada joined from 127.0.0.1\n");
    test_host_wait_for(host, "won the match\n");
    assert_int_equal(test_host_stop(host), 0);
    assert_int_equal(goodbye_of(ada), GOODBYE_CLOSING);
    shell_output("hopsnake replay --verify \"$XDG_STATE_HOME\"/hopsnake/replays/*.replay");
}

static void only_the_code_opens_the_server(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--code '%s'", other_code);
    assert_true(opens(host, "7kq2mx9dfao3twb"));
    assert_false(opens(host, "7KQ2M-X9DFA-03TWC"));
    assert_false(opens(host, ""));
    test_host_wait_for(host, "refused 127.0.0.1: wrong");
    assert_int_equal(test_host_stop(host), 0);

    host = test_host_start("--open");
    assert_true(opens(host, ""));
    assert_int_equal(test_host_stop(host), 0);
    assert_fails("host --bind 127.0.0.1 --port 0 --code secret", 2, "too weak");
}

static void the_code_is_kept_privately_until_it_is_replaced(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("%s", "");
    char *first = xstrdup(host->code);
    char *busy = xformat("host --bind 127.0.0.1 --port %d --new-code", host->port);
    assert_fails(busy, 1, "already in use");
    assert_int_equal(test_host_stop(host), 0);
    assert_int_equal(mode_of_state_file("join-code"), 0600);

    host = test_host_start("%s", "");
    assert_string_equal(host->code, first);
    assert_int_equal(test_host_stop(host), 0);
    host = test_host_start("--new-code");
    assert_true(opens(host, host->code));
    assert_false(opens(host, first) || opens(host, ""));
    assert_int_equal(test_host_stop(host), 0);
    free(busy);
    free(first);
}

static void the_console_changes_the_code_under_a_running_game(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--tick-ms 10");
    struct remote *ada = join(host, "Ada");
    assert_fails("console code 1234", 2, "too weak");
    assert_contains(shell_output("hopsnake console code %s", other_code), other_code);
    assert_false(opens(host, host->code));
    assert_true(opens(host, other_code));
    remote_play(ada, 5);
    assert_null(strstr(test_host_log(host), other_code));
    remote_close(ada);
    assert_int_equal(test_host_stop(host), 0);

    host = test_host_start("%s", "");
    assert_string_equal(host->code, other_code);
    assert_int_equal(test_host_stop(host), 0);
}

static void the_console_kicks_and_its_bans_outlast_a_restart(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("%s", "");
    char socket[32];
    snprintf(socket, sizeof socket, "console-%d", host->port);
    assert_int_equal(mode_of_state_file(socket), 0600);
    struct remote *ada = join(host, "Ada L");
    struct remote *bob = join(host, "Bob");
    assert_contains(shell_output("hopsnake console status"), "2 of 6 seats");
    assert_contains(shell_output("echo players | hopsnake console"), "#2     Bob");
    assert_fails("console kik Bob", 2, "kick");
    assert_fails("console kick Cyd", 2, "nobody here");
    shell_output("hopsnake console kick ada l");
    assert_int_equal(goodbye_of(ada), GOODBYE_KICKED);
    shell_output("hopsnake console ban '#2'");
    assert_int_equal(goodbye_of(bob), GOODBYE_BANNED);
    assert_int_equal(test_host_stop(host), 0);
    assert_fails("console status", 1, "no server");

    host = test_host_start("%s", "");
    assert_int_equal(goodbye_of(join(host, "Not Bob")), GOODBYE_BANNED);
    assert_string_equal(shell_output("hopsnake console bans"), "127.0.0.1 Bob\n");
    shell_output("hopsnake console unban Bob");
    assert_true(opens(host, host->code));
    assert_int_equal(test_host_stop(host), 0);
}

static void the_console_changes_one_rooms_bots_and_map(void **state)
{
    (void)state;
    free(check_scratch_file("rooms.ini",
                            "tick-ms = 2\nturn-cap = 50\n[front]\n[the attic]\nslots = 2\n"));
    struct test_host *host = test_host_start("--config rooms.ini");
    struct remote *ada = remote_join(host->port, host->code, "Ada", "The Attic");
    const struct roster *roster = &ada->session.mirror.roster;
    remote_play(ada, 1);
    shell_output("hopsnake console in the attic add Rex=easy");
    remote_wait_until(strcmp(roster->players[1].name, "Rex") == 0);
    shell_output(
        "printf 'in the attic filler none\\r\\nin the attic remove Rex\\n' | hopsnake console");
    remote_wait_until(roster->players[1].kind == PLAYER_NONE);

    assert_fails("console in the attic map nowhere.txt", 2, "nowhere.txt");
    shell_output("hopsnake console in the attic map rooms");
    for (int turns = 0; strcmp(roster->map, "rooms") != 0; turns++) {
        require(turns < 1000);
        remote_play(ada, 1);
    }
    assert_contains(shell_output("hopsnake console in front status"), "arena on braid");
    assert_fails("console say $(printf %05000d 0)", 2, "4095 bytes");
    remote_close(ada);
    assert_int_equal(test_host_stop(host), 0);
}

static void the_hosts_terminal_is_a_console(void **state)
{
    (void)state;
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake host --bind 127.0.0.1 --port 0");
    pty_wait_for(pty, "Type 'help'");
    pty_type(pty, "players\r");
    pty_wait_for(pty, "nobody is here");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

static void a_socket_left_by_a_crash_is_replaced_but_no_other_file(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--console socket");
    assert_fails("host --bind 127.0.0.1 --port 0 --console socket", 1, "in use");
    shell_output("hopsnake console --console socket status");
    kill(host->pid, SIGKILL);
    test_host_stop(host);
    host = test_host_start("--console socket");
    shell_output("hopsnake console --console socket status");
    assert_int_equal(test_host_stop(host), 0);

    free(check_scratch_file("notes", "keep me"));
    assert_fails("host --bind 127.0.0.1 --port 0 --console notes", 1, "--console");
    assert_string_equal(shell_output("cat notes"), "keep me");
}

static void a_program_plays_and_one_that_hangs_delays_nobody(void **state)
{
    (void)state;
    free(check_scratch_file("left.sh",
                            "while read -r line; do case $line in *'\"type\":\"move\"'*)\n"
                            "echo '{\"move\":\"left\"}'; echo asked >>asked;; esac; done\n"));
    struct test_host *host = test_host_start(
        "--tick-ms 10 --bot 'Lefty=cmd:sh left.sh' --bot 'Sleepy=cmd:sleep 300' --filler none");
    struct remote *ada = join(host, "Ada");
    assert_string_equal(ada->session.mirror.roster.players[0].name, "Lefty");
    remote_play(ada, 100);
    assert_contains(shell_output("cat asked"), "asked\nasked\nasked\nasked\nasked\n");
    remote_close(ada);
    assert_int_equal(test_host_stop(host), 0);
    assert_fails("host --bind 127.0.0.1 --port 0 --bot cmd:./no-such-bot", 2, "no-such-bot");
}

static void a_programs_standard_error_is_kept_up_to_its_cap(void **state)
{
    (void)state;
    struct test_host *host =
        test_host_start("--tick-ms 10 --bot 'Loud=cmd:yes | head -c 999999 >&2; exec sleep 300'");
    struct remote *ada = join(host, "Ada");
    remote_play(ada, 1);
    test_host_wait_for(host, "Loud writes to standard error, which is kept in ");
    shell_output("for i in $(seq 300); do [ $(wc -c <hopsnake/bot-logs/Loud.log) -ge 262144 ] && "
                 "break; sleep 0.1; done");
    remote_close(ada);
    assert_int_equal(test_host_stop(host), 0);
    assert_int_equal(atoi(shell_output("wc -c <hopsnake/bot-logs/Loud.log")), 262144);
}

static void bots_think_on_other_threads_while_their_seats_change_hands(void **state)
{
    (void)state;
    struct test_host *host =
        test_host_start("--tick-ms 5 --turn-cap 60 --filler master --bot hard");
    struct remote *ada = join(host, "Ada");
    for (int i = 0; i < 20; i++) {
        struct remote *visitor = join(host, "Visitor");
        session_ask(&ada->session, MESSAGE_AUTOPILOT, i % 2);
        remote_play(ada, 5);
        remote_close(visitor);
    }
    assert_int_equal(test_host_stop(host), 0);
    remote_close(ada);
}

/* A server cannot stop while a bot still thinks. */
static void a_node_budget_does_not_outlast_the_tick(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--tick-ms 5 --bot master:nodes=1000000000");
    struct remote *ada = join(host, "Ada");
    remote_play(ada, 5);
    assert_int_equal(test_host_stop(host), 0);
    remote_close(ada);
}

static void the_largest_map_reaches_a_late_joiner(void **state)
{
    (void)state;
    struct test_host *host =
        test_host_start("--size 2048x2048 --map scatter --filler none --tick-ms 10");
    struct remote *ada = join(host, "Ada");
    remote_play(ada, 3);
    struct remote *bob = join(host, "Bob");
    remote_play(bob, 40);
    assert_int_equal(bob->session.mirror.world.grid.width, 2048);
    remote_close(ada);
    remote_close(bob);
    assert_int_equal(test_host_stop(host), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_is_played_recorded_and_closed_by_sigterm),
        cmocka_unit_test(only_the_code_opens_the_server),
        cmocka_unit_test(the_code_is_kept_privately_until_it_is_replaced),
        cmocka_unit_test(the_console_changes_the_code_under_a_running_game),
        cmocka_unit_test(the_console_kicks_and_its_bans_outlast_a_restart),
        cmocka_unit_test(the_console_changes_one_rooms_bots_and_map),
        cmocka_unit_test(the_hosts_terminal_is_a_console),
        cmocka_unit_test(a_socket_left_by_a_crash_is_replaced_but_no_other_file),
        cmocka_unit_test(a_program_plays_and_one_that_hangs_delays_nobody),
        cmocka_unit_test(a_programs_standard_error_is_kept_up_to_its_cap),
        cmocka_unit_test(bots_think_on_other_threads_while_their_seats_change_hands),
        cmocka_unit_test(a_node_budget_does_not_outlast_the_tick),
        cmocka_unit_test(the_largest_map_reaches_a_late_joiner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
