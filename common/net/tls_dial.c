/* The dialling half of tls_link.h. */
#include <stdio.h>

#include "common/base/alloc.h"
#include "common/net/tls_context.h"
#include "common/net/tls_link.h"
#include "common/os/stream.h"

/* An address that stays silent, as broken IPv6 does, must leave time for the next. */
enum {
    ATTEMPT_TIMEOUT_MS = 2000
};

struct dial {
    struct tls_opener opener;
    struct link *link; /* NULL once it has opened or been closed */
    uv_timer_t timer;
    uv_getaddrinfo_t lookup;
    struct addrinfo *addresses, *untried;
    uv_tcp_t *attempt;
    enum link_end failure; /* what to report if nothing more works */
    int holders;           /* the timer, and the lookup while it runs */
};

static void release(struct dial *dial)
{
    if (--dial->holders > 0)
        return;
    uv_freeaddrinfo(dial->addresses);
    free(dial);
}

static void abandon_attempt(struct dial *dial)
{
    if (dial->attempt)
        stream_close_and_free((uv_stream_t *)dial->attempt);
    dial->attempt = NULL;
}

static void try_next_address(struct dial *dial);

static void on_timeout(uv_timer_t *timer)
{
    try_next_address(timer->data);
}

static void attempt_failed(struct dial *dial, int status)
{
    dial->failure = status == UV_ETIMEDOUT ? LINK_TIMED_OUT : LINK_NO_SERVER;
    uv_timer_start(&dial->timer, on_timeout, 0, 0);
}

static void on_connected(uv_connect_t *request, int status)
{
    uv_stream_t *socket = request->handle;
    free(request);
    if (uv_is_closing((uv_handle_t *)socket))
        return;
    struct dial *dial = socket->data;
    if (status != 0) {
        attempt_failed(dial, status);
        return;
    }
    dial->attempt = NULL;
    dial->untried = NULL;
    uv_timer_start(&dial->timer, on_timeout, DIAL_TIMEOUT_MS, 0);
    tls_link_attach(dial->link, (uv_tcp_t *)socket);
    tls_link_shake(dial->link);
}

static void try_next_address(struct dial *dial)
{
    abandon_attempt(dial);
    const struct addrinfo *address = dial->untried;
    if (!address) {
        link_report_end(dial->link, dial->failure);
        return;
    }
    dial->untried = address->ai_next;
    dial->failure = LINK_TIMED_OUT;
    uv_timer_start(&dial->timer, on_timeout, dial->untried ? ATTEMPT_TIMEOUT_MS : DIAL_TIMEOUT_MS,
                   0);
    dial->attempt = xmalloc(sizeof *dial->attempt);
    uv_tcp_init(dial->timer.loop, dial->attempt);
    dial->attempt->data = dial;
    uv_connect_t *request = xmalloc(sizeof *request);
    int status = uv_tcp_connect(request, dial->attempt, address->ai_addr, on_connected);
    if (status != 0) {
        free(request);
        attempt_failed(dial, status);
    }
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *addresses)
{
    struct dial *dial = lookup->data;
    dial->addresses = dial->untried = status == 0 ? addresses : NULL;
    if (dial->link && !dial->link->ended)
        try_next_address(dial);
    release(dial);
}

static void on_input(struct tls_opener *opener)
{
    tls_link_shake(CONTAINER_OF(opener, struct dial, opener)->link);
}

static void on_timer_closed(uv_handle_t *timer)
{
    release(timer->data);
}

static void on_done(struct tls_opener *opener, bool opened)
{
    (void)opened;
    struct dial *dial = CONTAINER_OF(opener, struct dial, opener);
    dial->link = NULL;
    abandon_attempt(dial);
    if (dial->holders > 1)
        uv_cancel((uv_req_t *)&dial->lookup);
    uv_close((uv_handle_t *)&dial->timer, on_timer_closed);
}

struct link *tls_link_dial_with(uv_loop_t *loop, const struct address *address,
                                struct tls_context *context)
{
    struct dial *dial = xmalloc(sizeof *dial);
    *dial =
        (struct dial){.opener = {on_input, on_done}, .failure = LINK_NO_SUCH_HOST, .holders = 1};
    dial->link = tls_link_create(context, &dial->opener);
    uv_timer_init(loop, &dial->timer);
    dial->timer.data = dial->lookup.data = dial;

    char port[8];
    snprintf(port, sizeof port, "%d", address->port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    bool asked =
        uv_getaddrinfo(loop, &dial->lookup, on_looked_up, address->host, port, &hints) == 0;
    dial->holders += asked;
    uv_update_time(loop); /* the user may have spent a while typing the code */
    uv_timer_start(&dial->timer, on_timeout, asked ? DIAL_TIMEOUT_MS : 0, 0);
    return dial->link;
}

struct link *tls_link_dial(uv_loop_t *loop, const struct address *address, const char *code)
{
    struct tls_context *context = tls_context_open(TLS_CLIENT, code);
    struct link *link = tls_link_dial_with(loop, address, context);
    tls_context_release(context);
    return link;
}
