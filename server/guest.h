/* One client of the server, from its open link until it leaves. A seated guest outlives a broken
 * link for a while, to be resumed on a new one. */
#pragma once

#include "server/rate.h"
#include "server/server.h"

struct guest {
    struct list_node node; /* among its room's guests, or the server's arrivals */
    struct link *link;     /* NULL while its seat is held */
    struct room *room;     /* NULL while it is arriving */
    struct server *server;

    int slot;               /* NO_SNAKE while watching */
    int told_slot;          /* what the client takes `slot` to be */
    bool wants_seat;        /* in the order of the room's guests */
    bool behind;            /* gets no deltas until it has had a keyframe */
    uint64_t away_since_us; /* when it stalled or its link broke; 0 while it is reading */
    uint64_t acked_bytes;
    uint64_t reading_us; /* when it last showed that it reads */
    uint64_t arrived_us;
    int idle_seconds;
    struct rate frames, requests, chats, keyframes;

    int number; /* unique on this server, for the console */
    char name[NAME_SIZE];
    char origin[ORIGIN_SIZE];
    uint8_t token[TOKEN_BYTES];
};

static inline struct guest *guest_at(struct list_node *node)
{
    return CONTAINER_OF(node, struct guest, node);
}

static inline bool guest_is_remote(const struct guest *guest)
{
    return guest->origin[0] != '\0';
}

/* A new arrival. It handles its link's frames, and may free itself while it does. */
void guest_open(struct server *server, struct link *link, const char *origin);

/* Makes the guest the owner of this link. */
void guest_take_link(struct guest *guest, struct link *link);

/* Sends a line from the server, unless the guest is away. */
void guest_notify(struct guest *guest, const char *text);

/* Says why, and closes the link. */
void guest_hang_up(struct guest *guest, enum goodbye_reason reason, const char *text);

/* These three end the guest: in silence, telling its room, and telling the guest too. If it was in
 * a room, call room_review next. */
void guest_free(struct guest *guest);
void guest_leave(struct guest *guest, const char *how);
void guest_dismiss(struct guest *guest, enum goodbye_reason reason, const char *text);
