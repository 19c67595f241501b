#include "common/game/world.h"
#include "common/net/memory_link.h"
#include "common/wire/message.h"
#include "tests/support/check.h"

static const struct message samples[] = {
    {MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, INTENT_WATCH, "蛇 Ada", "attic", {1, 2, [15] = 3}}},
    {MESSAGE_TURN, .turn = {DOWN, 70000}},
    {MESSAGE_READY},
    {MESSAGE_AUTOPILOT, .on = 1},
    {MESSAGE_SAY, .chat.text = "hello"},
    {MESSAGE_PING, .ping = {UINT64_MAX, 300}},
    {MESSAGE_GOODBYE, .goodbye = {GOODBYE_BANNED, "no"}},
    {MESSAGE_WELCOME, .welcome = {"Ada#2", "main", {9}}},
    {MESSAGE_SEAT, .snake = NO_SNAKE},
    {MESSAGE_CHAT, .chat = {"Bob", "hi"}},
    {MESSAGE_ROOM, .room = {"main", "arena", "braid", 2, 6, 300}},
};

static struct frame frame_of(const struct buffer *bytes)
{
    struct reader stream = reader_of(bytes->bytes, bytes->size);
    struct frame frame;
    require(frame_next(&stream, REQUEST_BYTES_MAX, &frame) && reader_done(&stream));
    return frame;
}

static bool survives(const struct message *message, struct message *decoded)
{
    struct buffer bytes = {0};
    message_encode(&bytes, message);
    bool valid = message_decode(frame_of(&bytes), decoded);
    buffer_free(&bytes);
    return valid;
}

static void messages_arrive_as_they_were_sent(void **state)
{
    (void)state;
    struct message got[COUNT_OF(samples)];
    for (int i = 0; i < COUNT_OF(samples); i++) {
        assert_true(survives(&samples[i], &got[i]));
        assert_memory_equal(&got[i], &samples[i], sizeof got[i]);
    }
}

static void a_message_cut_short_or_padded_is_refused(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        struct buffer bytes = {0};
        message_encode(&bytes, &samples[i]);
        *buffer_reserve(&bytes, 1) = 0;
        struct frame whole = frame_of(&bytes);
        size_t size = reader_left(&whole.body);
        for (size_t kept = 0; kept <= size + 1; kept++) {
            struct frame frame = {whole.type, reader_of(whole.body.at, kept)};
            assert_int_equal(message_decode(frame, &(struct message){0}), kept == size);
        }
        buffer_free(&bytes);
    }
}

static void numbers_out_of_range_are_refused(void **state)
{
    (void)state;
    struct message got;
    assert_false(survives(&(struct message){MESSAGE_SEAT, .snake = SNAKES_MAX}, &got));
    assert_false(survives(&(struct message){MESSAGE_TURN, .turn = {UP, -1}}, &got));
    assert_false(survives(
        &(struct message){MESSAGE_HELLO, .hello = {PROTOCOL_VERSION, INTENT_COUNT}}, &got));
}

static void text_from_a_server_is_cleaned_too(void **state)
{
    (void)state;
    struct message got;
    assert_true(
        survives(&(struct message){MESSAGE_CHAT, .chat = {"\033]0;x\a", "a\u202eb\r\nc"}}, &got));
    assert_string_equal(got.chat.name, "]0;x");
    assert_string_equal(got.chat.text, "ab c");
}

static void the_hello_of_any_version_gives_its_number(void **state)
{
    (void)state;
    struct message got;
    assert_true(
        message_decode((struct frame){MESSAGE_HELLO, reader_of("\x09 whatever", 10)}, &got));
    assert_int_equal(got.hello.version, 9);
}

struct inbox {
    int messages;
    bool ended;
};

static void on_frame(void *context, struct frame frame)
{
    struct inbox *inbox = context;
    struct message message;
    assert_true(message_decode(frame, &message));
    assert_int_equal(message.type, samples[inbox->messages++].type);
}

static void on_end(void *context, enum link_end end)
{
    assert_int_equal(end, LINK_LOST);
    ((struct inbox *)context)->ended = true;
}

static void frames_survive_being_split_at_any_byte(void **state)
{
    (void)state;
    static const struct link_handler handler = {on_frame, on_end};
    for (size_t piece = 1; piece < 50; piece++) {
        struct memory_net net = {0};
        struct link *sender = NULL;
        struct link *receiver = NULL;
        struct inbox inbox = {0};
        memory_link_pair(&net, &sender, &receiver);
        link_set_handler(receiver, &handler, &inbox);
        for (int i = 0; i < COUNT_OF(samples); i++)
            message_send(sender, &samples[i]);
        link_close(sender);
        while (!inbox.ended)
            memory_link_deliver(receiver, piece);
        assert_int_equal(inbox.messages, COUNT_OF(samples));
        link_close(receiver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_arrive_as_they_were_sent),
        cmocka_unit_test(a_message_cut_short_or_padded_is_refused),
        cmocka_unit_test(numbers_out_of_range_are_refused),
        cmocka_unit_test(text_from_a_server_is_cleaned_too),
        cmocka_unit_test(the_hello_of_any_version_gives_its_number),
        cmocka_unit_test(frames_survive_being_split_at_any_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
