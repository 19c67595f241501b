/* What the server makes of clients that drop, stall, idle, flood or lie. */
#include "server/room/chores.h"
#include "tests/support/check.h"
#include "tests/support/sim.h"

static int open_server(void **state)
{
    struct sim *sim = *state = sim_open(sim_settings(), 1);
    sim_add_room(sim, "main", (struct setup_request){.slots = 3}, "random");
    return 0;
}

static int close_server(void **state)
{
    sim_close(*state);
    return 0;
}

static struct actor *join(struct sim *sim, const char *name)
{
    return sim_join(sim, name, NULL, INTENT_PLAY);
}

static struct actor *start_playing(struct sim *sim, const char *name)
{
    struct actor *actor = join(sim, name);
    sim_play(actor);
    return actor;
}

static int goodbye_of(struct actor *actor)
{
    sim_step(actor->sim, 0);
    return actor->session.ending.goodbye.reason;
}

static void go_offline(struct actor *actor)
{
    actor->offline = true;
    memory_link_cut(actor->session.link);
}

static void a_dropped_player_gets_snake_and_score_back(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    struct actor *eve = sim_join(sim, "Eve", NULL, INTENT_WATCH);
    go_offline(ada);
    sim_run_ms(sim, 28000);
    assert_true(sim_roster(eve)->players[0].flags & PLAYER_AWAY);
    int points = sim_world(eve)->snakes[0].points;
    assert_true(points > 0); /* a bot drove */

    ada->offline = false;
    sim_run_until(sim, ada->session.state == SESSION_JOINED);
    assert_int_equal(session_snake(&ada->session), 0);
    assert_true(sim_snake(ada)->points >= points);
    assert_int_equal(sim_roster(eve)->players[0].flags, 0);
    assert_contains(buffer_text(&eve->heard), "Ada is back");
}

static void a_seat_is_held_for_30_seconds_and_only_for_its_token(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    go_offline(ada);
    struct actor *impostor = join(sim, "Ada");
    assert_string_equal(impostor->session.welcome.name, "Ada#2");
    assert_int_equal(session_snake(&impostor->session), 1);
    sim_run_ms(sim, 29900);
    assert_int_equal(sim_roster(impostor)->players[0].kind, PLAYER_PERSON);
    sim_run_ms(sim, 1200);
    assert_int_equal(sim_roster(impostor)->players[0].kind, PLAYER_BOT);
}

static void a_token_moves_a_player_from_a_link_that_still_seems_open(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    struct actor *again = sim_join(sim, "Other", NULL, INTENT_WATCH);
    memcpy(again->session.hello.token, ada->session.welcome.token, TOKEN_BYTES);
    memory_link_cut(again->session.link);
    sim_run_ms(sim, 500);
    assert_int_equal(goodbye_of(ada), GOODBYE_REPLACED);
    assert_int_equal(session_snake(&again->session), 0);
}

static void a_stalled_reader_is_sent_nothing_and_wakes_to_a_keyframe(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    struct actor *bob = join(sim, "Bob");
    ada->suspended = true;
    sim_run_ms(sim, 4000);
    size_t backlog = link_backlog(sim_guest(ada)->link);
    assert_true(sim_roster(bob)->players[0].flags & PLAYER_AWAY);
    sim_run_ms(sim, 16000);
    assert_int_equal(link_backlog(sim_guest(ada)->link), backlog);
    assert_int_equal(sim_world(bob)->tick, 200);

    ada->suspended = false;
    sim_run_ms(sim, 20);
    assert_int_equal(ada->keyframes, 2);
    assert_int_equal(world_checksum(sim_world(ada)), world_checksum(sim_world(bob)));
    assert_int_equal(sim_roster(bob)->players[0].flags, 0);
}

static void a_long_stall_costs_the_seat_and_then_the_link(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    ada->suspended = true;
    sim_run_ms(sim, (RESUME_SECONDS + 5) * 1000);
    assert_int_equal(sim_guest(ada)->slot, NO_SNAKE);
    sim_run_ms(sim, (AWAY_SECONDS_MAX - RESUME_SECONDS) * 1000);
    assert_null(sim_guest(ada));
    ada->suspended = false;
    sim_run_ms(sim, 1000);
    assert_int_equal(ada->session.state, SESSION_JOINED);
}

static void a_client_that_claims_to_read_but_does_not_costs_bounded_memory(void **state)
{
    struct sim *sim = *state;
    struct actor *liar = start_playing(sim, "Liar");
    const struct link *servers = sim_guest(liar)->link;
    liar->suspended = true;
    for (int i = 0; i < 20000; i++) {
        struct ping ping = {UINT64_MAX, servers->sent_bytes};
        message_send(liar->session.link, &(struct message){MESSAGE_PING, .ping = ping});
        sim_step(sim, US_PER_MS);
    }
    assert_in_range(link_backlog(servers), 60000, 70000);
}

static void an_idle_player_gives_up_the_seat_until_pressing_enter(void **state)
{
    struct sim *sim = *state;
    sim->server->settings.idle_seconds = 20;
    struct actor *ada = join(sim, "Ada");
    sim_run_ms(sim, 60000);
    assert_int_equal(session_snake(&ada->session), 0); /* waiting for friends is not idling */
    sim_play(ada);
    sim_run_ms(sim, 15000);
    sim_steer(ada, UP);
    sim_run_ms(sim, 15000);
    assert_int_equal(session_snake(&ada->session), 0);
    sim_run_ms(sim, 7000);
    assert_int_equal(session_snake(&ada->session), NO_SNAKE);
    assert_contains(buffer_text(&ada->heard), "Press Enter");
    sim_ask(ada, MESSAGE_READY, true);
    assert_int_not_equal(session_snake(&ada->session), NO_SNAKE);
}

static void send_raw_text(struct actor *actor, const char *text)
{
    struct message message = {MESSAGE_SAY};
    memcpy(message.chat.text, text, strlen(text));
    message_send(actor->session.link, &message);
    sim_step(actor->sim, 0);
}

static void chat_is_clean_and_limited(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = join(sim, "Ada");
    struct actor *bob = join(sim, "Bob");
    send_raw_text(ada, "\033[2J\u202e你好\nforged");
    assert_string_equal(buffer_text(&bob->heard), "Ada: [2J你好 forged\n");
    assert_contains(buffer_text(&sim->log), "main: <Ada> [2J你好 forged\n");
    bob->heard.size = 0;
    for (int i = 0; i < 50; i++)
        send_raw_text(ada, "x");
    assert_string_equal(buffer_text(&bob->heard), "Ada: x\nAda: x\nAda: x\nAda: x\n");
    assert_contains(buffer_text(&ada->heard), "too fast");
}

static void names_are_unique_among_people_and_bots(void **state)
{
    struct sim *sim = *state;
    join(sim, "Ada");
    assert_string_equal(join(sim, "ADA")->session.welcome.name, "ADA#2");
    assert_string_equal(sim_join(sim, "random#2", NULL, INTENT_WATCH)->session.welcome.name,
                        "random#2#2");
    assert_string_equal(join(sim, " \u202e ")->session.welcome.name, "player");
}

static void a_paste_is_ignored_but_a_flood_ends_the_link(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    for (int i = 0; i < 10000; i++)
        session_steer(&ada->session, (enum direction)(i % NO_DIRECTION));
    sim_run_ms(sim, 10000);
    assert_int_equal(ada->session.state, SESSION_JOINED);
    for (int i = 0; i < 30000; i++)
        session_steer(&ada->session, UP);
    assert_int_equal(goodbye_of(ada), GOODBYE_FLOODING);
}

static void keyframes_on_request_are_limited(void **state)
{
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    for (int i = 0; i < 100; i++)
        sim_ask(ada, MESSAGE_RESYNC, false);
    assert_in_range(ada->keyframes, 2, 5);
    sim_run_ms(sim, 2100);
    assert_int_equal(sim_world(ada)->tick, 21);
}

static void nonsense_costs_only_its_own_link(void **state)
{
    static const char *const frames[] = {
        "\x81\x04",         /* one byte more than a request may have */
        "\x03\x11\x04\x01", /* a fifth direction */
        "\x02\x01\x01",     /* a delta */
        "\x02\x32\x01",     /* a message of the server's */
    };
    struct sim *sim = *state;
    struct actor *ada = start_playing(sim, "Ada");
    for (int i = 0; i < COUNT_OF(frames); i++) {
        struct actor *rogue = join(sim, "Rogue");
        link_send(rogue->session.link, frames[i], strlen(frames[i]));
        sim_step(sim, 0);
        assert_null(sim_guest(rogue));
        sim_leave(rogue);
    }
    sim_run_ticks(ada, 5);
}

static void another_version_is_told_so(void **state)
{
    struct actor *ada = join(*state, "Ada");
    ada->session.hello.version++;
    memory_link_cut(ada->session.link);
    sim_run_ms(*state, 500);
    assert_int_equal(goodbye_of(ada), GOODBYE_VERSION);
    assert_contains(ada->session.ending.goodbye.text, "ask the host to update");
}

static void limits_refuse_newcomers_but_not_those_who_come_back(void **state)
{
    struct sim *sim = *state;
    sim->server->settings.per_address_max = 2;
    sim->server->settings.clients_max = 3;
    struct actor *ada = start_playing(sim, "Ada");
    join(sim, "Bob");
    assert_contains(join(sim, "Cyd")->session.ending.goodbye.text, "share your address");
    sim->origin = "192.0.2.2";
    assert_int_equal(join(sim, "Dan")->session.state, SESSION_JOINED);
    assert_int_equal(goodbye_of(join(sim, "Eve")), GOODBYE_FULL);
    memory_link_cut(ada->session.link);
    sim_run_ms(sim, 500);
    assert_int_equal(ada->session.state, SESSION_JOINED);
}

static void a_room_has_a_limit_on_watchers(void **state)
{
    for (int i = 0; i < 3 + WATCHERS_MAX; i++)
        assert_int_equal(join(*state, "Ada")->session.state, SESSION_JOINED);
    assert_int_equal(goodbye_of(join(*state, "Ada")), GOODBYE_FULL);
}

static void links_that_never_say_hello_are_pushed_out_and_expire(void **state)
{
    struct sim *sim = *state;
    struct link *silent[150];
    for (int i = 0; i < COUNT_OF(silent); i++) {
        struct link *servers = NULL;
        memory_link_pair(&sim->net, &silent[i], &servers);
        server_admit(sim->server, servers, "192.0.2.9");
    }
    assert_int_equal(sim->server->arrivals.count, sim->server->settings.arrivals_max);
    sim->now_us += 30 * US_PER_SECOND;
    server_run_due(sim->server);
    assert_int_equal(sim->server->arrivals.count, 0);
    for (int i = 0; i < COUNT_OF(silent); i++)
        link_close(silent[i]);
}

#define SERVER_TEST(test) cmocka_unit_test_setup_teardown(test, open_server, close_server)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(a_dropped_player_gets_snake_and_score_back),
        SERVER_TEST(a_seat_is_held_for_30_seconds_and_only_for_its_token),
        SERVER_TEST(a_token_moves_a_player_from_a_link_that_still_seems_open),
        SERVER_TEST(a_stalled_reader_is_sent_nothing_and_wakes_to_a_keyframe),
        SERVER_TEST(a_long_stall_costs_the_seat_and_then_the_link),
        SERVER_TEST(a_client_that_claims_to_read_but_does_not_costs_bounded_memory),
        SERVER_TEST(an_idle_player_gives_up_the_seat_until_pressing_enter),
        SERVER_TEST(chat_is_clean_and_limited),
        SERVER_TEST(names_are_unique_among_people_and_bots),
        SERVER_TEST(a_paste_is_ignored_but_a_flood_ends_the_link),
        SERVER_TEST(keyframes_on_request_are_limited),
        SERVER_TEST(nonsense_costs_only_its_own_link),
        SERVER_TEST(another_version_is_told_so),
        SERVER_TEST(limits_refuse_newcomers_but_not_those_who_come_back),
        SERVER_TEST(a_room_has_a_limit_on_watchers),
        SERVER_TEST(links_that_never_say_hello_are_pushed_out_and_expire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
