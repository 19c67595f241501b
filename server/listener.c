#include "server/listener.h"

#include <stdio.h>
#include <sys/resource.h>

#include "common/base/alloc.h"
#include "common/net/tls_context.h"
#include "common/net/tls_link.h"
#include "common/os/stream.h"

enum {
    BACKLOG = 1024,
    SWEEP_MS = 1000,
    OWN_DESCRIPTORS = 24, /* the loop's, the console's, a recording's */
    BOT_DESCRIPTORS = 1024,
};

/* Each stage is a list, oldest first. Whoever floods one of them pushes out only their own kind. */
enum stage {
    STAGE_SILENT,   /* has not shown the code, and has sent nothing new */
    STAGE_QUEUED,   /* has sent bytes, which wait their turn */
    STAGE_ANSWERED, /* has shown the code, and owes its last word */
    STAGE_COUNT,
};

struct listener {
    uv_tcp_t socket;
    uv_idle_t shaker;
    uv_timer_t sweeper;
    int open_handles;
    struct server *server;
    struct tls_context *tls;
    struct list stages[STAGE_COUNT];
    int callers_max;
};

struct caller {
    struct tls_opener opener;
    struct list_node node;
    struct listener *listener;
    struct link *link;
    uint64_t deadline_ms;
    char origin[ORIGIN_SIZE];
};

static struct caller *caller_at(struct list_node *node)
{
    return CONTAINER_OF(node, struct caller, node);
}

static int count_callers(const struct listener *listener)
{
    int count = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        count += listener->stages[stage].count;
    return count;
}

static void drop_callers_due_by(struct listener *listener, uint64_t time_ms)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        FOR_EACH_NODE (node, &listener->stages[stage])
            if (caller_at(node)->deadline_ms <= time_ms)
                link_close(caller_at(node)->link);
}

static void sweep(uv_timer_t *sweeper)
{
    drop_callers_due_by(sweeper->data, uv_now(sweeper->loop));
    if (count_callers(sweeper->data) == 0)
        uv_timer_stop(sweeper);
}

static void make_room(struct listener *listener)
{
    if (count_callers(listener) < listener->callers_max)
        return;
    const struct list *longest = &listener->stages[0];
    for (int stage = 1; stage < STAGE_COUNT; stage++)
        if (listener->stages[stage].count > longest->count)
            longest = &listener->stages[stage];
    link_close(caller_at(longest->first)->link);
}

static void shake_one(uv_idle_t *shaker)
{
    struct listener *listener = shaker->data;
    struct list_node *node = listener->stages[STAGE_QUEUED].first;
    if (!node) {
        uv_idle_stop(shaker);
        return;
    }
    struct list *silent = &listener->stages[STAGE_SILENT];
    struct link *link = caller_at(node)->link;
    list_append(silent, node);
    int waiting = silent->count;
    tls_link_shake(link);
    bool still_calling = silent->count == waiting;
    if (still_calling && tls_link_has_spoken(link))
        list_append(&listener->stages[STAGE_ANSWERED], node);
}

static void on_input(struct tls_opener *opener)
{
    struct caller *caller = CONTAINER_OF(opener, struct caller, opener);
    list_append(&caller->listener->stages[STAGE_QUEUED], &caller->node);
    uv_idle_start(&caller->listener->shaker, shake_one);
}

static void on_done(struct tls_opener *opener, bool opened)
{
    struct caller *caller = CONTAINER_OF(opener, struct caller, opener);
    list_remove(&caller->node);
    if (opened)
        server_admit(caller->listener->server, caller->link, caller->origin);
    free(caller);
}

static void on_failed(void *context, enum link_end end)
{
    struct caller *caller = context;
    if (end == LINK_WRONG_CODE)
        server_log_refusal(caller->listener->server, caller->origin, "wrong or missing join code");
    link_close(caller->link);
}

static void add_caller(struct listener *listener, uv_tcp_t *socket, const struct sockaddr *peer)
{
    static const struct link_handler handler = {.on_end = on_failed};
    struct caller *caller = xmalloc(sizeof *caller);
    *caller = (struct caller){.opener = {on_input, on_done},
                              .listener = listener,
                              .deadline_ms = uv_now(socket->loop) + HANDSHAKE_TIMEOUT_MS};
    origin_of_peer(caller->origin, peer);
    caller->link = tls_link_create(listener->tls, &caller->opener);
    link_set_handler(caller->link, &handler, caller);
    tls_link_attach(caller->link, socket);
    list_append(&listener->stages[STAGE_SILENT], &caller->node);
    if (!uv_is_active((uv_handle_t *)&listener->sweeper))
        uv_timer_start(&listener->sweeper, sweep, SWEEP_MS, SWEEP_MS);
}

static void on_connection(uv_stream_t *port, int status)
{
    if (status != 0)
        return;
    make_room(port->data);
    uv_tcp_t *socket = xmalloc(sizeof *socket);
    uv_tcp_init(port->loop, socket);
    struct sockaddr_storage peer;
    if (uv_accept(port, (uv_stream_t *)socket) == 0 &&
        uv_tcp_getpeername(socket, (struct sockaddr *)&peer, &(int){sizeof peer}) == 0)
        add_caller(port->data, socket, (struct sockaddr *)&peer);
    else
        stream_close_and_free((uv_stream_t *)socket);
}

/* Out of descriptors, libuv closes new connections in silence, so the limits must come first. */
static void share_descriptors(struct listener *listener)
{
    struct server_settings *settings = &listener->server->settings;
    rlim_t wanted = (rlim_t)settings->clients_max + settings->arrivals_max + HANDSHAKES_MAX +
                    BOT_DESCRIPTORS + OWN_DESCRIPTORS;
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
        getrlimit(RLIMIT_NOFILE, &limit);
    }
    listener->callers_max = HANDSHAKES_MAX;
    if (limit.rlim_cur >= wanted)
        return;

    int spare = (int)limit.rlim_cur - OWN_DESCRIPTORS;
    int share = max_int(spare / 8, 2);
    listener->callers_max = min_int(share, HANDSHAKES_MAX);
    settings->arrivals_max = min_int(share, settings->arrivals_max);
    int clients =
        spare - listener->callers_max - settings->arrivals_max - min_int(share, BOT_DESCRIPTORS);
    if (clients >= settings->clients_max)
        return;
    settings->clients_max = max_int(clients, 1);
    platform_log(listener->server->platform,
                 "only %d clients fit the limit on open files; 'ulimit -n' raises it",
                 settings->clients_max);
}

static int listen_on(struct listener *listener, const char *host, int port)
{
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_PASSIVE};
    uv_getaddrinfo_t lookup;
    int status = uv_getaddrinfo(listener->socket.loop, &lookup, NULL, host, service, &hints);
    if (status != 0)
        return status;
    status = uv_tcp_bind(&listener->socket, lookup.addrinfo->ai_addr, 0);
    uv_freeaddrinfo(lookup.addrinfo);
    return status ? status : uv_listen((uv_stream_t *)&listener->socket, BACKLOG, on_connection);
}

static bool start_listening(struct listener *listener, const char *host, int port,
                            struct error *error)
{
    int status = listen_on(listener, host ? host : "::", port); /* which takes IPv4 too */
    if (!host && status == UV_EAFNOSUPPORT)
        status = listen_on(listener, "0.0.0.0", port);
    if (status == UV_EADDRINUSE)
        return error_failure(error,
                             "port %d is already in use; stop the other server, or choose "
                             "another with --port",
                             port);
    if (status == UV_EACCES)
        return error_failure(error, "port %d needs privileges; choose one above 1023 with --port",
                             port);
    if (status != 0 && host)
        return error_input(error,
                           "cannot listen on %s: %s; --bind takes an address of this machine", host,
                           uv_strerror(status));
    return status == 0 || error_failure(error, "cannot listen: %s", uv_strerror(status));
}

struct listener *listener_open(uv_loop_t *loop, struct server *server, const char *host, int port,
                               const char *code, struct error *error)
{
    struct listener *listener = xcalloc(1, sizeof *listener);
    listener->server = server;
    listener->tls = tls_context_open(TLS_SERVER, code);
    uv_tcp_init(loop, &listener->socket);
    uv_idle_init(loop, &listener->shaker);
    uv_timer_init(loop, &listener->sweeper);
    listener->socket.data = listener->shaker.data = listener->sweeper.data = listener;
    listener->open_handles = 3;
    share_descriptors(listener);
    if (start_listening(listener, host, port, error))
        return listener;
    listener_close(listener);
    return NULL;
}

static void on_handle_closed(uv_handle_t *handle)
{
    struct listener *listener = handle->data;
    if (--listener->open_handles == 0)
        free(listener);
}

void listener_close(struct listener *listener)
{
    drop_callers_due_by(listener, NEVER);
    tls_context_release(listener->tls);
    uv_close((uv_handle_t *)&listener->socket, on_handle_closed);
    uv_close((uv_handle_t *)&listener->shaker, on_handle_closed);
    uv_close((uv_handle_t *)&listener->sweeper, on_handle_closed);
}

struct sockaddr_storage listener_address(const struct listener *listener)
{
    struct sockaddr_storage address = {0};
    uv_tcp_getsockname(&listener->socket, (struct sockaddr *)&address, &(int){sizeof address});
    return address;
}

void listener_set_code(struct listener *listener, const char *code)
{
    tls_context_set_code(listener->tls, code);
    drop_callers_due_by(listener, NEVER);
    server_drop_arrivals(listener->server);
}
