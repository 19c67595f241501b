/* A session against a server that the test plays by hand, on a virtual clock. */
#include "client/session/ending.h"
#include "common/net/memory_link.h"
#include "common/wire/keyframe.h"
#include "tests/support/check.h"
#include "tests/support/staged.h"

static const char token[TOKEN_BYTES] = "a secret token";

struct rig {
    struct memory_net net;
    struct session session;
    struct staged *staged;
    struct link *server; /* its end of the newest link */
    int64_t now_ms;
    int dials;
    bool hangs_up; /* on every new link */
    int heard[MESSAGE_GOODBYE];
    struct message last[MESSAGE_GOODBYE];
    struct chat chat;
};

static void server_hears(void *context, struct frame frame)
{
    struct rig *rig = context;
    struct message message;
    require(message_decode(frame, &message) && message.type < MESSAGE_GOODBYE);
    rig->heard[message.type]++;
    rig->last[message.type] = message;
}

static void server_loses(void *context, enum link_end end)
{
    (void)context, (void)end;
}

static struct link *dial(void *context)
{
    static const struct link_handler handler = {server_hears, server_loses};
    struct rig *rig = context;
    struct link *client = NULL;
    if (rig->server)
        link_close(rig->server);
    memory_link_pair(&rig->net, &client, &rig->server);
    link_set_handler(rig->server, &handler, rig);
    if (rig->hangs_up)
        memory_link_cut(rig->server);
    rig->dials++;
    return client;
}

static int64_t now_ms(void *context)
{
    return ((struct rig *)context)->now_ms;
}

static void on_chat(void *context, const struct session *session, const struct chat *chat)
{
    (void)session;
    ((struct rig *)context)->chat = *chat;
}

static void pass(struct rig *rig, int duration_ms)
{
    for (int64_t end_ms = rig->now_ms + duration_ms; rig->now_ms < end_ms; rig->now_ms++) {
        session_poll(&rig->session);
        memory_net_deliver(&rig->net);
    }
}

static void tell(struct rig *rig, struct message message)
{
    message_send(rig->server, &message);
    pass(rig, 2);
}

static void send_stream(struct rig *rig)
{
    link_send(rig->server, rig->staged->stream.bytes, rig->staged->stream.size);
    rig->staged->stream.size = 0;
    pass(rig, 2);
}

static void welcome(struct rig *rig)
{
    struct message message = {MESSAGE_WELCOME, .welcome = {"Ada", "main"}};
    memcpy(message.welcome.token, token, TOKEN_BYTES);
    tell(rig, message);
    tell(rig, (struct message){MESSAGE_SEAT, .snake = 0});
    send_stream(rig);
}

static void open_session(struct rig *rig, enum intent intent)
{
    static const struct session_handler handler = {dial, now_ms, NULL, on_chat};
    session_open(&rig->session,
                 &(struct session_request){intent, "Ada", .handler = &handler, .context = rig});
    pass(rig, 2);
}

static int open_rig(void **state)
{
    struct rig *rig = *state = xcalloc(1, sizeof *rig);
    rig->staged = staged_open((struct setup_request){0}, 1);
    open_session(rig, INTENT_PLAY);
    return 0;
}

static int close_rig(void **state)
{
    struct rig *rig = *state;
    session_close(&rig->session);
    link_close(rig->server);
    memory_net_deliver(&rig->net);
    staged_close(rig->staged);
    free(rig);
    return 0;
}

static void assert_ended_with(const struct rig *rig, const char *words)
{
    struct error error;
    assert_int_equal(rig->session.state, SESSION_ENDED);
    ending_explain(&rig->session.ending, "there", &error);
    assert_contains(error.text, words);
}

static void a_cut_link_is_redialled_with_the_token(void **state)
{
    struct rig *rig = *state;
    welcome(rig);
    memory_link_cut(rig->server);
    pass(rig, SESSION_REDIAL_MS);
    assert_int_equal(rig->session.state, SESSION_RECONNECTING);
    assert_int_equal(rig->heard[MESSAGE_HELLO], 2);
    assert_memory_equal(rig->last[MESSAGE_HELLO].hello.token, token, TOKEN_BYTES);
    welcome(rig);
    assert_int_equal(rig->session.state, SESSION_JOINED);
}

static void half_a_keyframe_does_not_spoil_the_next_link(void **state)
{
    struct rig *rig = *state;
    welcome(rig);
    link_send(rig->server, (uint8_t[]){3, FRAME_KEYFRAME_PART, 1, 2}, 4);
    pass(rig, 2);
    memory_link_cut(rig->server);
    pass(rig, SESSION_REDIAL_MS);
    keyframe_encode(&rig->staged->stream, &rig->staged->match.world);
    welcome(rig);
    assert_true(rig->session.mirror.has_world);
    assert_int_equal(rig->heard[MESSAGE_RESYNC], 0);
}

static void redialling_is_gentle_and_gives_up_in_time(void **state)
{
    struct rig *rig = *state;
    welcome(rig);
    rig->hangs_up = true;
    memory_link_cut(rig->server);
    pass(rig, RESUME_SECONDS * 1000 - 10);
    assert_int_equal(rig->session.state, SESSION_RECONNECTING);
    pass(rig, 2 * SESSION_REDIAL_MS);
    assert_ended_with(rig, "lost the connection to there");
    assert_in_range(rig->dials, RESUME_SECONDS - 2, RESUME_SECONDS + 2);
}

static void a_silent_server_counts_as_lost_but_a_suspension_does_not(void **state)
{
    struct rig *rig = *state;
    welcome(rig);
    rig->now_ms += 3600 * 1000;
    pass(rig, 2);
    assert_int_equal(rig->session.state, SESSION_JOINED);
    pass(rig, (SESSION_SILENT_PINGS_MAX + 1) * PING_INTERVAL_MS);
    assert_int_equal(rig->session.state, SESSION_RECONNECTING);
}

static void a_server_that_talks_but_never_answers_times_out(void **state)
{
    struct rig *rig = *state;
    for (int second = 0; second <= SESSION_OPENING_SECONDS; second++) {
        tell(rig, (struct message){MESSAGE_SEAT, .snake = 1});
        pass(rig, 1000);
    }
    assert_ended_with(rig, "no answer from there");
}

static void a_goodbye_is_final_and_shown_clean(void **state)
{
    struct rig *rig = *state;
    welcome(rig);
    tell(rig, (struct message){MESSAGE_GOODBYE,
                               .goodbye = {GOODBYE_VERSION, "speaks \033[2Jversion 9"}});
    pass(rig, 5000);
    assert_ended_with(rig, "there says: speaks [2Jversion 9");
    assert_int_equal(rig->dials, 1);
}

static void nonsense_gets_a_few_fresh_starts_and_then_the_door(void **state)
{
    struct rig *rig = *state;
    welcome(rig);
    for (int fault = 0; fault <= SESSION_FAULTS_MAX; fault++) {
        assert_int_equal(rig->heard[MESSAGE_RESYNC], fault);
        link_send(rig->server, (uint8_t[]){2, FRAME_KEYFRAME, 0xff}, 3);
        pass(rig, 3);
    }
    assert_ended_with(rig, "makes no sense");
}

static void seats_pongs_and_chat_are_not_taken_on_trust(void **state)
{
    struct rig *rig = *state;
    struct guess guess;
    welcome(rig);
    tell(rig, (struct message){MESSAGE_PONG, .ping = {(uint64_t)rig->now_ms + 5000}});
    assert_true(prediction_ping_ms(&rig->session.prediction) < 0);
    tell(rig, (struct message){MESSAGE_CHAT, .chat = {"E\033ve", "\033]0;title\a"}});
    assert_string_equal(rig->chat.name, "Eve");
    assert_string_equal(rig->chat.text, "]0;title");

    tell(rig, (struct message){MESSAGE_SEAT, .snake = SNAKES_MAX - 1});
    assert_int_equal(session_snake(&rig->session), NO_SNAKE);
    rig->staged->roster.slots = SNAKES_MAX; /* more than the world has */
    roster_encode(&rig->staged->stream, &rig->staged->roster);
    staged_step(rig->staged);
    send_stream(rig);
    session_steer(&rig->session, UP);
    session_guess(&rig->session, &guess);
    assert_int_equal(guess.snake, NO_SNAKE);
}

static void a_room_list_is_bounded(void **state)
{
    struct rig *rig = *state;
    session_close(&rig->session);
    open_session(rig, INTENT_BROWSE);
    for (int room = 0; room <= SESSION_ROOMS_MAX; room++)
        message_send(rig->server, &(struct message){MESSAGE_ROOM, .room = {"room", .slots = 1}});
    tell(rig, (struct message){.type = MESSAGE_ROOMS_END});
    assert_int_equal(rig->session.state, SESSION_LISTED);
    assert_int_equal(session_room_count(&rig->session), SESSION_ROOMS_MAX);
}

#define RIGGED(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIGGED(a_cut_link_is_redialled_with_the_token),
        RIGGED(half_a_keyframe_does_not_spoil_the_next_link),
        RIGGED(redialling_is_gentle_and_gives_up_in_time),
        RIGGED(a_silent_server_counts_as_lost_but_a_suspension_does_not),
        RIGGED(a_server_that_talks_but_never_answers_times_out),
        RIGGED(a_goodbye_is_final_and_shown_clean),
        RIGGED(nonsense_gets_a_few_fresh_starts_and_then_the_door),
        RIGGED(seats_pongs_and_chat_are_not_taken_on_trust),
        RIGGED(a_room_list_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
