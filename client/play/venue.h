/* A server that the screens of this folder can reach, and how a visit to it turned out. */
#pragma once

#include "client/session/session.h"

enum venue_kind {
    VENUE_LOCAL,  /* in this process and for this player alone, so it may pause and retry */
    VENUE_HOSTED, /* in this process, and open to others */
    VENUE_REMOTE,
};

struct venue {
    enum venue_kind kind;
    const char *name;               /* for messages: its address */
    const char *invitation, *reach; /* for a host to pass on; may be NULL */
    struct link *(*dial)(void *context);
    void (*on_welcome)(void *context); /* may be NULL */
    void *context;
};

enum visit_result {
    VISIT_LEFT,       /* by the user's choice */
    VISIT_ENDED,      /* by the server or the network, as `ending` says */
    VISIT_WANTS_LIST, /* of the rooms */
    VISIT_WANTS_ROOM, /* the one in `room` */
};

struct visit {
    enum visit_result result;
    struct session_ending ending;
    char room[NAME_SIZE]; /* where to go, or where the player was; empty for the default */
    bool watches;
};
