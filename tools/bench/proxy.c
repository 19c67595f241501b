#include "tools/bench/proxy.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdatomic.h>
#include <unistd.h>
#include <uv.h>

#include "common/base/alloc.h"
#include "common/base/buffer.h"
#include "common/base/rng.h"

enum {
    ENDS_MAX = 16, /* two for each connection: end n is paired with end n ^ 1 */
    PIECE_BYTES_MAX = 1024,
    IDLE_WAIT_MS = 20,
};

struct piece {
    int64_t due_ms;
    ssize_t size; /* 0 for the end of the stream */
    char bytes[PIECE_BYTES_MAX];
};

struct end {
    int socket; /* -1 if unused */
    bool finished;
    struct buffer pieces; /* read here, and on their way to the other end */
};

struct proxy {
    struct proxy_options options;
    int listener, port;
    struct end ends[ENDS_MAX];
    struct rng rng;
    uv_thread_t thread;
    atomic_bool down, stopping;
};

static int64_t now_ms(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/* Programs that are started later must not inherit it. */
static int prepared(int socket)
{
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return socket;
}

static void drop(struct proxy *proxy, int index)
{
    for (int side = 0; side < 2; side++) {
        struct end *end = &proxy->ends[index ^ side];
        if (end->socket >= 0)
            close(end->socket);
        buffer_free(&end->pieces);
        *end = (struct end){.socket = -1};
    }
}

static void admit(struct proxy *proxy)
{
    int client = accept(proxy->listener, NULL, NULL);
    int index = 0;
    while (index < ENDS_MAX && proxy->ends[index].socket >= 0)
        index += 2;
    if (index == ENDS_MAX || proxy->down) {
        close(client);
        return;
    }
    struct sockaddr_in server = loopback(proxy->options.server_port);
    proxy->ends[index].socket = prepared(client);
    proxy->ends[index + 1].socket = prepared(socket(AF_INET, SOCK_STREAM, 0));
    if (connect(proxy->ends[index + 1].socket, (struct sockaddr *)&server, sizeof server) < 0)
        drop(proxy, index);
}

static void take(struct proxy *proxy, struct end *end)
{
    int jitter_ms = proxy->options.jitter_ms;
    struct piece piece = {now_ms() + proxy->options.delay_ms - jitter_ms +
                          rng_below(&proxy->rng, 2 * jitter_ms + 1)};
    piece.size = read(end->socket, piece.bytes, sizeof piece.bytes);
    end->finished = piece.size <= 0;
    buffer_append(&end->pieces, &piece, sizeof piece);
}

/* Returns how long until its next piece is due. */
static int deliver(struct proxy *proxy, int index)
{
    struct buffer *pieces = &proxy->ends[index].pieces;
    while (pieces->size > 0) {
        const struct piece *piece = (const void *)pieces->bytes;
        if (piece->due_ms > now_ms())
            return max_int(0, (int)(piece->due_ms - now_ms()));
        if (piece->size > 0 &&
            write(proxy->ends[index ^ 1].socket, piece->bytes, (size_t)piece->size) == piece->size)
            buffer_drop_front(pieces, sizeof *piece);
        else
            drop(proxy, index);
    }
    return IDLE_WAIT_MS;
}

static void carry(void *context)
{
    struct proxy *proxy = context;
    while (!proxy->stopping) {
        struct pollfd polled[ENDS_MAX + 1] = {[ENDS_MAX] = {proxy->listener, POLLIN}};
        int wait_ms = IDLE_WAIT_MS;
        for (int index = 0; index < ENDS_MAX; index++) {
            if (proxy->down)
                drop(proxy, index);
            wait_ms = min_int(wait_ms, deliver(proxy, index));
        }
        for (int index = 0; index < ENDS_MAX; index++) {
            const struct end *end = &proxy->ends[index];
            polled[index] = (struct pollfd){end->finished ? -1 : end->socket, POLLIN};
        }
        poll(polled, ENDS_MAX + 1, wait_ms);
        for (int index = 0; index < ENDS_MAX; index++) {
            if (polled[index].revents)
                take(proxy, &proxy->ends[index]);
        }
        if (polled[ENDS_MAX].revents)
            admit(proxy);
    }
}

struct proxy *proxy_start(struct proxy_options options, struct error *error)
{
    struct proxy *proxy = xcalloc(1, sizeof *proxy);
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    signal(SIGPIPE, SIG_IGN);
    proxy->options = options;
    for (int index = 0; index < ENDS_MAX; index++)
        proxy->ends[index].socket = -1;
    proxy->listener = prepared(socket(AF_INET, SOCK_STREAM, 0));
    if (bind(proxy->listener, (struct sockaddr *)&address, size) == 0 &&
        listen(proxy->listener, ENDS_MAX) == 0 &&
        getsockname(proxy->listener, (struct sockaddr *)&address, &size) == 0 &&
        uv_thread_create(&proxy->thread, carry, proxy) == 0) {
        proxy->port = ntohs(address.sin_port);
        return proxy;
    }
    error_set(error, false, "cannot start a proxy: %s", strerror(errno));
    close(proxy->listener);
    free(proxy);
    return NULL;
}

int proxy_port(const struct proxy *proxy)
{
    return proxy->port;
}

void proxy_set_down(struct proxy *proxy, bool down)
{
    proxy->down = down;
}

void proxy_stop(struct proxy *proxy)
{
    proxy->stopping = true;
    uv_thread_join(&proxy->thread);
    for (int index = 0; index < ENDS_MAX; index++)
        drop(proxy, index);
    close(proxy->listener);
    free(proxy);
}
