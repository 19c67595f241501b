/* One table of fields drives both the encoder and the decoder. */
#include "common/wire/message.h"

#include <limits.h>

#include "common/game/world.h"

enum field_kind {
    FIELD_NONE,
    FIELD_INT,     /* from 0 to `limit` */
    FIELD_VERSION, /* an int; the fields after it are those of this version alone */
    FIELD_WIDE,    /* a uint64_t */
    FIELD_TEXT,    /* of `size` bytes and `limit` columns at most */
    FIELD_BYTES,   /* exactly `size` of them */
};

struct field {
    enum field_kind kind;
    size_t offset, size;
    int limit;
};

enum {
    FIELDS_MAX = 6
};

struct layout {
    enum message_type type;
    struct field fields[FIELDS_MAX];
};

#define FIELD(kind, member, limit)                                                                 \
    {                                                                                              \
        FIELD_##kind, offsetof(struct message, member), sizeof((struct message *)0)->member, limit \
    }
#define NAME(member) FIELD(TEXT, member, NAME_COLUMNS_MAX)

/* The most frequent come first. */
static const struct layout layouts[] = {
    {MESSAGE_TURN, {FIELD(INT, turn.direction, NO_DIRECTION - 1), FIELD(INT, turn.tick, INT_MAX)}},
    {MESSAGE_PING, {FIELD(WIDE, ping.stamp, 0), FIELD(WIDE, ping.received_bytes, 0)}},
    {MESSAGE_PONG, {FIELD(WIDE, ping.stamp, 0)}},
    {MESSAGE_HELLO,
     {FIELD(VERSION, hello.version, INT_MAX), FIELD(INT, hello.intent, INTENT_COUNT - 1),
      NAME(hello.name), NAME(hello.room), FIELD(BYTES, hello.token, 0)}},
    {MESSAGE_READY},
    {MESSAGE_AUTOPILOT, {FIELD(INT, on, 1)}},
    {MESSAGE_PAUSE, {FIELD(INT, on, 1)}},
    {MESSAGE_FASTER},
    {MESSAGE_SLOWER},
    {MESSAGE_RETRY},
    {MESSAGE_SAY, {FIELD(TEXT, chat.text, CHAT_COLUMNS_MAX)}},
    {MESSAGE_RESYNC},
    {MESSAGE_BYE},
    {MESSAGE_GOODBYE, {FIELD(INT, goodbye.reason, INT_MAX), FIELD(TEXT, goodbye.text, CHAT_SIZE)}},
    {MESSAGE_WELCOME, {NAME(welcome.name), NAME(welcome.room), FIELD(BYTES, welcome.token, 0)}},
    {MESSAGE_SEAT, {FIELD(INT, snake, NO_SNAKE)}},
    {MESSAGE_CHAT, {NAME(chat.name), FIELD(TEXT, chat.text, CHAT_COLUMNS_MAX)}},
    {MESSAGE_ROOM,
     {NAME(room.name), NAME(room.rules), NAME(room.map), FIELD(INT, room.people, SNAKES_MAX),
      FIELD(INT, room.slots, SNAKES_MAX), FIELD(INT, room.watchers, UINT16_MAX)}},
    {MESSAGE_ROOMS_END},
};

static const struct layout *layout_of(int type)
{
    for (int i = 0; i < COUNT_OF(layouts); i++)
        if ((int)layouts[i].type == type)
            return &layouts[i];
    return NULL;
}

static void put_field(struct buffer *out, const struct field *field, const void *value)
{
    if (field->kind == FIELD_TEXT)
        put_text(out, value);
    else if (field->kind == FIELD_BYTES)
        buffer_append(out, value, field->size);
    else if (field->kind == FIELD_WIDE)
        put_varint(out, *(const uint64_t *)value);
    else
        put_varint(out, (unsigned)*(const int *)value);
}

static void get_field(struct reader *body, const struct field *field, void *value)
{
    if (field->kind == FIELD_TEXT) {
        get_text(body, value, field->size, field->limit);
    } else if (field->kind == FIELD_BYTES) {
        const uint8_t *bytes = get_bytes(body, field->size);
        if (bytes)
            memcpy(value, bytes, field->size);
    } else if (field->kind == FIELD_WIDE) {
        *(uint64_t *)value = get_varint(body);
    } else {
        *(int *)value = get_int(body, 0, field->limit);
    }
}

void message_encode(struct buffer *out, const struct message *message)
{
    const struct layout *layout = layout_of(message->type);
    assert(layout);
    size_t begin = frame_begin(out, message->type);
    for (int i = 0; i < FIELDS_MAX && layout->fields[i].kind != FIELD_NONE; i++)
        put_field(out, &layout->fields[i], (const char *)message + layout->fields[i].offset);
    frame_end(out, begin);
}

bool message_decode(struct frame frame, struct message *message)
{
    const struct layout *layout = layout_of(frame.type);
    if (!layout)
        return false;
    *message = (struct message){.type = layout->type};
    for (int i = 0; i < FIELDS_MAX && layout->fields[i].kind != FIELD_NONE; i++) {
        const struct field *field = &layout->fields[i];
        get_field(&frame.body, field, (char *)message + field->offset);
        if (field->kind == FIELD_VERSION && message->hello.version != PROTOCOL_VERSION)
            return !frame.body.failed;
    }
    if (message->type == MESSAGE_SEAT && message->snake >= SNAKES_MAX && message->snake != NO_SNAKE)
        return false;
    return reader_done(&frame.body);
}

void message_send(struct link *link, const struct message *message)
{
    struct buffer out = {0};
    message_encode(&out, message);
    link_send(link, out.bytes, out.size);
    buffer_free(&out);
}
