/* A real client and server with a proxy between them. */
#include <signal.h>

#include "tests/support/ascii_board.h"
#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tools/bench/proxy.h"

enum {
    SIDE = 20,
    TICK_MS = 400,
    DELAY_MS = 250, /* each way, so that a turn that was not predicted is a cell late */
    TURNS = 3,
    CELLS_A_SIDE = 3, /* enough for the server's word on the last turn to have come */
};

static bool head_has_left(struct pty *pty, void *context)
{
    struct board_point *head = context, seen;
    if (!ascii_board_find(pty, '@', &seen) || (seen.x == head->x && seen.y == head->y))
        return false;
    *head = seen;
    return true;
}

static const char *key_to_middle(struct board_point head, bool vertically)
{
    if (vertically)
        return head.y < SIDE / 2 ? "s" : "w";
    return head.x < SIDE / 2 ? "d" : "a";
}

static struct proxy *start_proxy(const struct test_host *host, int delay_ms)
{
    struct error error;
    struct proxy *proxy = proxy_start((struct proxy_options){host->port, delay_ms}, &error);
    require(proxy);
    return proxy;
}

static struct pty *join_through(const struct proxy *proxy, const struct test_host *host)
{
    return pty_open((struct pty_options){0},
                    "hopsnake join 127.0.0.1:%d --code %s --name Ada --ascii", proxy_port(proxy),
                    host->code);
}

/* Each key follows its frame at once, which leaves a busy machine a whole tick to spare. How many
 * turns succeed at any moment of a tick is a figure for `hopsnake-bench client`. */
static void across_an_ocean_turns_happen_where_the_head_was_seen(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--rules classic --tick-ms %d --seed 1", TICK_MS);
    struct proxy *proxy = start_proxy(host, DELAY_MS);
    struct pty *pty = join_through(proxy, host);
    pty_wait_for(pty, "ping ");
    pty_type(pty, "\r");
    pty_wait_for(pty, "Press a direction to go");

    struct board_point head = ascii_board_await(pty, '@');
    for (int turn = 0; turn <= TURNS; turn++) {
        struct board_point corner = head;
        bool vertically = turn % 2;
        pty_type(pty, key_to_middle(head, vertically));
        for (int cell = 0; cell < CELLS_A_SIDE; cell++)
            pty_wait_until(pty, head_has_left, &head);
        assert_int_equal(vertically ? head.x : head.y, vertically ? corner.x : corner.y);
    }
    pty_close(pty);
    proxy_stop(proxy);
    test_host_stop(host);
}

static void a_dropped_or_suspended_player_gets_their_snake_back(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--slots 3 --tick-ms 50");
    struct proxy *proxy = start_proxy(host, 0);
    struct pty *ada = join_through(proxy, host);
    pty_wait_for(ada, "Lobby");
    struct pty *watcher = pty_open((struct pty_options){0}, "%s --watch", host->join);
    pty_type(ada, "\r");
    pty_wait_for(watcher, "Round 1"); /* a seat in the lobby is not kept */

    proxy_set_down(proxy, true);
    pty_wait_for(ada, "Reconnecting");
    pty_wait_for(watcher, "A Ada away");
    proxy_set_down(proxy, false);
    pty_wait_gone(ada, "Reconnecting");
    pty_wait_gone(watcher, "A Ada away");

    pty_type(ada, "\032");
    pty_wait_stopped(ada);
    pty_wait_for(watcher, "A Ada away");
    pty_signal(ada, SIGCONT);
    pty_wait_gone(watcher, "A Ada away");
    pty_wait_for(watcher, "A Ada ");
    pty_wait_for(ada, "@ Ada ");
    pty_close(ada);
    pty_close(watcher);
    proxy_stop(proxy);
    test_host_stop(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(across_an_ocean_turns_happen_where_the_head_was_seen),
        cmocka_unit_test(a_dropped_or_suspended_player_gets_their_snake_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
