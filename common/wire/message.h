/* What a client and a server say to each other, beside the stream of the match (mirror.h).
 *
 * The client opens with HELLO. The server answers with GOODBYE, or with WELCOME, SEAT and then the
 * stream: a roster, and a keyframe if a round is set up. Over a network the client then sends PING
 * every PING_INTERVAL_MS; one that stops is taken for stalled, and gets a roster and a keyframe
 * when it pings again. A client in the server's own process need not ping.
 *
 * Requests that do not apply, such as PAUSE on a public server, are ignored. */
#pragma once

#include "common/base/text.h"
#include "common/net/link.h"

enum {
    PROTOCOL_VERSION = 1,
    PING_INTERVAL_MS = 1000,
    RESUME_SECONDS = 30, /* how long a dropped player's seat is held */
    TOKEN_BYTES = 16,
    CHAT_COLUMNS_MAX = 120,
    CHAT_SIZE = 400,
    REQUEST_BYTES_MAX = 512, /* the longest frame that a server reads */
};

enum message_type {
    /* From the client. Every version starts HELLO with `version`, and keeps GOODBYE as it is. */
    MESSAGE_HELLO = FRAME_SESSION_FIRST, /* after INTENT_BROWSE, it may be sent again */
    MESSAGE_TURN,      /* also takes the snake back from the autopilot, and resumes a pause */
    MESSAGE_READY,     /* Enter: start, or rematch; from a watcher, asks for the next free seat */
    MESSAGE_AUTOPILOT, /* `on` */
    MESSAGE_PAUSE,     /* `on`; local games only, like the next three */
    MESSAGE_FASTER,    /* under the solo autopilot */
    MESSAGE_SLOWER,
    MESSAGE_RETRY,  /* gives up this match and starts another */
    MESSAGE_SAY,    /* `chat.text` */
    MESSAGE_PING,   /* answered with PONG */
    MESSAGE_RESYNC, /* the mirror has lost its world: asks for a keyframe */
    MESSAGE_BYE,    /* leaves for good, so that the seat is not held */

    /* From the server. */
    MESSAGE_GOODBYE = 48, /* the link closes next */
    MESSAGE_WELCOME,
    MESSAGE_SEAT, /* `snake`, whenever it changes; NO_SNAKE while watching */
    MESSAGE_CHAT, /* from a player, or with an empty name a notice from the server */
    MESSAGE_PONG,
    MESSAGE_ROOM, /* one row of the room list */
    MESSAGE_ROOMS_END,
};

enum intent {
    INTENT_PLAY,
    INTENT_WATCH,
    INTENT_BROWSE, /* answered with the room list rather than WELCOME */
    INTENT_COUNT,
};

/* After any of these, reconnecting by itself would be wrong. */
enum goodbye_reason {
    GOODBYE_VERSION,
    GOODBYE_CLOSING,
    GOODBYE_FULL,
    GOODBYE_NO_SUCH_ROOM,
    GOODBYE_KICKED,
    GOODBYE_BANNED,
    GOODBYE_FLOODING,
    GOODBYE_NONSENSE,
    GOODBYE_REPLACED, /* its token was used on a newer link */
    GOODBYE_REASON_COUNT,
};

struct hello {
    int version; /* if it is not PROTOCOL_VERSION, the rest is not read */
    int intent;
    char name[NAME_SIZE];
    char room[NAME_SIZE];       /* empty for the default */
    uint8_t token[TOKEN_BYTES]; /* from the last WELCOME to resume, else zeros */
};

struct welcome {
    char name[NAME_SIZE]; /* as made unique */
    char room[NAME_SIZE];
    uint8_t token[TOKEN_BYTES];
};

struct steering {
    int direction;
    int tick; /* the world's tick in the position to turn from; a past one means at once */
};

struct chat {
    char name[NAME_SIZE];
    char text[CHAT_SIZE];
};

struct ping {
    uint64_t stamp;          /* the client's own, echoed in PONG */
    uint64_t received_bytes; /* of its link, which tells the server that it is reading */
};

struct room_summary {
    char name[NAME_SIZE];
    char rules[NAME_SIZE];
    char map[NAME_SIZE];
    int people, slots, watchers;
};

struct goodbye {
    int reason;           /* another version may give one that this does not know */
    char text[CHAT_SIZE]; /* the cause and the fix, ready to show */
};

struct message {
    enum message_type type;
    union {
        struct hello hello;
        struct steering turn;
        int on;
        struct chat chat;
        struct ping ping; /* and PONG */
        struct goodbye goodbye;
        struct welcome welcome;
        int snake;
        struct room_summary room;
    };
};

/* Appends one frame. */
void message_encode(struct buffer *out, const struct message *message);

/* False for a frame that is malformed or no message. Numbers are in range, and text is clean. */
bool message_decode(struct frame frame, struct message *message);

void message_send(struct link *link, const struct message *message);
