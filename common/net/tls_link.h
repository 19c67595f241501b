/* Links over TCP on a libuv loop, under TLS 1.3 with the join code as the pre-shared key. */
#pragma once

#include <uv.h>

#include "common/net/address.h"
#include "common/net/link.h"

enum {
    DIAL_TIMEOUT_MS = 8000
};

struct tls_context;

/* Looks the host up, tries each of its addresses and shakes hands. A failure arrives through
 * `on_end`. The code is as the user typed it, or "" for a server that is open to all, so
 * LINK_WRONG_CODE after "" means that a code is needed. */
struct link *tls_link_dial(uv_loop_t *loop, const struct address *address, const char *code);

/* The same, for many links with one code. */
struct link *tls_link_dial_with(uv_loop_t *loop, const struct address *address,
                                struct tls_context *context);

/* The rest is for whoever sees a link through its handshake: the dialler, or a listener. */
struct tls_opener {
    /* Bytes have come: call tls_link_shake, now or when there is time for it. */
    void (*on_input)(struct tls_opener *opener);

    /* The link has opened, and no frame has been passed on yet; or it is being closed unopened.
     * Either way it is done with the opener. */
    void (*on_done)(struct tls_opener *opener, bool opened);
};

struct link *tls_link_create(struct tls_context *context, struct tls_opener *opener);

/* Gives the link a connected socket from xmalloc, to close and free. */
void tls_link_attach(struct link *link, uv_tcp_t *socket);

/* Takes the handshake as far as it can go, which may cost a millisecond. */
void tls_link_shake(struct link *link);

/* Whether this end has spoken, which a server does only to a client that has shown the key. */
bool tls_link_has_spoken(const struct link *link);
