/* A link carries frames (bytes.h) both ways, in order: over TLS (tls_link.h) or within the process
 * (memory_link.h). Nothing in this header touches a socket or a clock.
 *
 * Whoever is handed a link sets its handler before the loop runs again, and closes it exactly once,
 * also after `on_end`. No handler is called from inside link_send or link_close, nor after
 * link_close, and a handler may call either. */
#pragma once

#include "common/wire/bytes.h"

enum link_end {
    LINK_LOST,         /* it was open, and the peer closed it or the network broke */
    LINK_NO_SUCH_HOST, /* the name has no address */
    LINK_NO_SERVER,    /* nothing listens there */
    LINK_TIMED_OUT,    /* nothing answered in time */
    LINK_TURNED_AWAY,  /* the peer hung up before the link was open */
    LINK_WRONG_CODE,   /* the two ends hold different join codes */
    LINK_GARBAGE,      /* the peer does not speak this protocol */
};

struct link_handler {
    void (*on_frame)(void *context, struct frame frame); /* its bytes last until this returns */
    void (*on_end)(void *context, enum link_end end);    /* nothing more will arrive */
};

struct link;

struct link_type {
    void (*send)(struct link *link, const uint8_t *bytes, size_t size);
    size_t (*backlog)(const struct link *link);
    void (*close)(struct link *link);
};

/* Each kind of link embeds this. */
struct link {
    const struct link_type *type;
    const struct link_handler *handler;
    void *context;
    size_t frame_bytes_max; /* a longer frame ends the link; FRAME_BYTES_MAX unless lowered */
    uint64_t sent_bytes, received_bytes;
    struct buffer partial; /* a frame that has not all arrived */
    bool ended;
};

static inline void link_set_handler(struct link *link, const struct link_handler *handler,
                                    void *context)
{
    link->handler = handler;
    link->context = context;
}

/* Sends whole frames. It never blocks or fails: they wait for a link that is still opening, and are
 * dropped by one that has ended. */
void link_send(struct link *link, const void *bytes, size_t size);

/* The bytes that were sent but are still held in this process. */
size_t link_backlog(const struct link *link);

/* Frees the link, now or soon. What was sent still arrives, unless the peer had stopped reading. */
void link_close(struct link *link);

/* For the kinds of link: pass on bytes as they arrive, and the end. Both do nothing once the link
 * has ended or been closed, so the link must outlive the call even if its handler closes it. */
void link_receive(struct link *link, const uint8_t *bytes, size_t size);
void link_report_end(struct link *link, enum link_end end);
