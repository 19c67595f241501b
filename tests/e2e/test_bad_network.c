/* A real client and server with a proxy between them. */
#include <signal.h>

#include "client/session/session.h"
#include "common/base/rng.h"
#include "common/net/tls_link.h"
#include "tests/support/ascii_board.h"
#include "tests/support/check.h"
#include "tests/support/host.h"
#include "tests/support/proxy.h"

enum {
    SIDE = 20,
    TICK_MS = 60,
    TURNS = 100,
    ATTEMPTS = 5, /* a busy machine adds delays of its own, far past the jitter */
    PATIENCE_MS = 3000,
};

/* Watches the server directly, and notes where the snake really turns. */
struct witness {
    uv_loop_t loop;
    const struct test_host *host;
    struct session session;
    struct board_point turned[TURNS];
    int turns;
};

static struct link *dial(void *context)
{
    struct witness *witness = context;
    return tls_link_dial(&witness->loop, &(struct address){"127.0.0.1", witness->host->port},
                         witness->host->code);
}

static int64_t now_ms(void *context)
{
    (void)context;
    return (int64_t)(uv_hrtime() / 1000000);
}

static void on_change(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn)
{
    struct witness *witness = context;
    const struct world *world = &session->mirror.world;
    if (change != MIRROR_TURN || world->tick == 1 || witness->turns == TURNS ||
        turn->steps[0].move == turn->steps[0].old_heading)
        return;
    cell_t corner =
        grid_step(&world->grid, world->snakes[0].head, direction_opposite(turn->steps[0].move));
    witness->turned[witness->turns++] =
        (struct board_point){grid_x(&world->grid, corner), grid_y(&world->grid, corner)};
}

static void pass(struct witness *witness, struct pty *pty, int duration_ms)
{
    pty_watch(pty, duration_ms);
    session_poll(&witness->session);
    uv_run(&witness->loop, UV_RUN_NOWAIT);
}

/* False if the head stays put, as it does once the game is lost. */
static bool see_head_move(struct witness *witness, struct pty *pty, struct board_point *head)
{
    for (int64_t end_ms = now_ms(NULL) + PATIENCE_MS; now_ms(NULL) < end_ms;) {
        struct board_point seen;
        pass(witness, pty, 1);
        if (ascii_board_find(pty, '@', &seen) && (seen.x != head->x || seen.y != head->y)) {
            *head = seen;
            return true;
        }
    }
    return false;
}

static const char *key_to_middle(struct board_point head, bool vertically)
{
    if (vertically)
        return head.y < SIDE / 2 ? "s" : "w";
    return head.x < SIDE / 2 ? "d" : "a";
}

/* Circles the middle of the board, turning at any time in the first three quarters of a tick. Any
 * later, and the next frame might pass the key on its way through the pseudo-terminal. */
static int turns_on_seen_cell(struct witness *witness, struct pty *pty)
{
    struct rng rng = rng_seeded(1, 0);
    struct board_point seen[TURNS], head = ascii_board_await(pty, '@');
    pty_type(pty, key_to_middle(head, true));
    for (int turn = 0; turn < TURNS; turn++) {
        for (int cells = turn ? 2 : 3; cells > 0; cells--) {
            if (!see_head_move(witness, pty, &head))
                return 0;
        }
        pass(witness, pty, rng_below(&rng, TICK_MS * 3 / 4));
        seen[turn] = head = ascii_board_await(pty, '@');
        pty_type(pty, key_to_middle(head, turn % 2));
    }
    while (witness->turns < TURNS && see_head_move(witness, pty, &head))
        continue;
    int count = 0;
    for (int turn = 0; turn < witness->turns; turn++)
        count += seen[turn].x == witness->turned[turn].x && seen[turn].y == witness->turned[turn].y;
    return count;
}

static struct pty *join_through(const struct proxy *proxy, const struct test_host *host)
{
    return pty_open((struct pty_options){0},
                    "hopsnake join 127.0.0.1:%d --code %s --name Ada --ascii", proxy_port(proxy),
                    host->code);
}

static int attempt_turns(void)
{
    static const struct session_handler handler = {dial, now_ms, on_change};
    struct test_host *host = test_host_start("--rules classic --tick-ms %d --seed 1", TICK_MS);
    struct proxy *proxy = proxy_start((struct proxy_options){host->port, 75, 20});
    struct pty *pty = join_through(proxy, host);
    pty_wait_for(pty, "ping 1");
    pty_type(pty, "\r");
    pty_wait_for(pty, "Press a direction to go");

    struct witness witness = {.host = host};
    uv_loop_init(&witness.loop);
    session_open(&witness.session,
                 &(struct session_request){INTENT_WATCH, .handler = &handler, .context = &witness});
    while (!witness.session.mirror.has_world && witness.session.state != SESSION_ENDED)
        pass(&witness, pty, 1);
    int count = turns_on_seen_cell(&witness, pty);
    print_message("%d of %d turns were on the cell where the head was seen\n", count, TURNS);

    session_close(&witness.session);
    uv_run(&witness.loop, UV_RUN_DEFAULT);
    uv_loop_close(&witness.loop);
    pty_close(pty);
    proxy_stop(proxy);
    test_host_stop(host);
    return count;
}

static void across_an_ocean_turns_happen_where_the_head_was_seen(void **state)
{
    (void)state;
    int count = 0;
    for (int attempt = 0; attempt < ATTEMPTS && count < TURNS * 99 / 100; attempt++)
        count = attempt_turns();
    assert_in_range(count, TURNS * 99 / 100, TURNS);
}

static void a_dropped_or_suspended_player_gets_their_snake_back(void **state)
{
    (void)state;
    struct test_host *host = test_host_start("--slots 3 --tick-ms 50");
    struct proxy *proxy = proxy_start((struct proxy_options){host->port});
    struct pty *ada = join_through(proxy, host);
    pty_wait_for(ada, "Lobby");
    struct pty *watcher = pty_open((struct pty_options){0}, "%s --watch", host->join);
    pty_type(ada, "\r");
    pty_wait_for(watcher, "1 Ada 0");

    proxy_set_down(proxy, true);
    pty_wait_for(ada, "Reconnecting");
    pty_wait_for(watcher, "1 Ada away");
    proxy_set_down(proxy, false);
    pty_wait_gone(ada, "Reconnecting");
    pty_wait_gone(watcher, "1 Ada away");

    pty_type(ada, "\032");
    pty_wait_stopped(ada);
    pty_wait_for(watcher, "1 Ada away");
    pty_signal(ada, SIGCONT);
    pty_wait_gone(watcher, "1 Ada away");
    pty_wait_for(watcher, "1 Ada ");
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
