/* One player's side of the protocol: the mirror, the seat, pings, and reconnecting by token.
 *
 * It has no socket, clock or screen of its own, so a simulation can drive it as the real client
 * does. It trusts nothing that the server sends. */
#pragma once

#include "client/session/prediction.h"
#include "common/wire/message.h"
#include "common/wire/mirror.h"

enum {
    SESSION_ROOMS_MAX = 4096,     /* the rest of a longer list is dropped */
    SESSION_SILENT_PINGS_MAX = 5, /* with no word from the server, the link counts as lost */
    SESSION_OPENING_SECONDS = 12, /* from dialling to the server's first answer */
    SESSION_FAULTS_MAX = 5,       /* frames that make no sense, without a healthy spell between */
    SESSION_REDIAL_MS = 1000,
};

enum session_state {
    SESSION_OPENING,
    SESSION_LISTED, /* `rooms` is complete */
    SESSION_JOINED,
    SESSION_RECONNECTING, /* the mirror keeps what it had */
    SESSION_ENDED,        /* `ending` says why */
};

struct session_ending {
    bool was_joined;
    enum link_end end;      /* unless there is a goodbye */
    struct goodbye goodbye; /* none if its reason is GOODBYE_REASON_COUNT */
};

struct session;

/* The last two may be NULL. None may close the session. */
struct session_handler {
    struct link *(*dial)(void *context); /* a new link to the server; never NULL */
    int64_t (*now_ms)(void *context);

    /* After each frame and change of state. `turn` is valid for MIRROR_TURN. */
    void (*on_change)(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn);
    void (*on_chat)(void *context, const struct session *session, const struct chat *chat);
};

struct session_request {
    enum intent intent;
    const char *name, *room; /* copied; either may be NULL */
    bool in_process;         /* such a link needs no pings, and is never dialled again */
    const struct session_handler *handler;
    void *context;
};

/* Anyone may read the first group of fields. It must not move while it is open. */
struct session {
    enum session_state state;
    struct mirror mirror;
    struct welcome welcome;
    struct buffer rooms; /* of struct room_summary */
    struct session_ending ending;
    struct prediction prediction;
    struct link *link; /* NULL between attempts */
    int64_t lost_ms;   /* while reconnecting: since when */

    const struct session_handler *handler;
    void *context;
    struct hello hello;
    bool in_process;
    int seat;
    int64_t phase_ends_ms;
    int64_t due_ms; /* of the next ping or attempt */
    int silent_beats;
    int faults, healthy_turns;
};

void session_open(struct session *session, const struct session_request *request);

/* Gives up the seat, and frees everything. */
void session_close(struct session *session);

/* Pings, times out and redials. Call it at `session_due_ms`, which any other call may bring
 * forward; INT64_MAX means never. Calling it early does no harm. */
void session_poll(struct session *session);
int64_t session_due_ms(const struct session *session);

/* The player's slot in the roster, or NO_SNAKE while watching. */
int session_snake(const struct session *session);

/* Whether that player has one of the PLAYER_ flags. */
bool session_player_is(const struct session *session, int flags);

int session_phase_left_ms(const struct session *session);

/* These do nothing unless the session is joined. `on` is for the requests that have one. */
void session_steer(struct session *session, enum direction direction);
void session_ask(struct session *session, enum message_type request, bool on);
void session_say(struct session *session, const char *text);

/* What to draw ahead of the mirror, which later turns then count from. Returns when to ask again,
 * or INT64_MAX. */
int64_t session_guess(struct session *session, struct guess *guess);

static inline int session_room_count(const struct session *session)
{
    return (int)(session->rooms.size / sizeof(struct room_summary));
}

static inline const struct room_summary *session_room(const struct session *session, int index)
{
    return (const struct room_summary *)session->rooms.bytes + index;
}
