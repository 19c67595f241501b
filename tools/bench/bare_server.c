#include "tools/bench/bare_server.h"

#include "common/base/alloc.h"
#include "common/base/buffer.h"

struct bare_server {
    uv_tcp_t port;
    uv_timer_t timer;
    uint64_t served_ms;
    struct buffer phases[ROOM_TICK_MS]; /* the sockets whose tick falls in each millisecond */
    int clients;
    int tick_bytes;
    char bytes[4096];
};

static void write_bytes(uv_stream_t *socket, int size)
{
    struct bare_server *server = socket->data;
    uv_buf_t bytes = uv_buf_init(server->bytes, (unsigned)size);
    uv_try_write(socket, &bytes, 1);
}

static void on_timer(uv_timer_t *timer)
{
    struct bare_server *server = timer->data;
    for (; server->served_ms < uv_now(timer->loop); server->served_ms++) {
        const struct buffer *phase = &server->phases[server->served_ms % ROOM_TICK_MS];
        for (size_t i = 0; i < phase->size / sizeof(uv_stream_t *); i++)
            write_bytes(((uv_stream_t **)phase->bytes)[i], server->tick_bytes);
    }
    uv_update_time(timer->loop);
    uv_timer_start(timer, on_timer, 1, 0);
}

static void lend_space(uv_handle_t *socket, size_t suggested, uv_buf_t *space)
{
    (void)suggested;
    struct bare_server *server = socket->data;
    *space = uv_buf_init(server->bytes, sizeof server->bytes);
}

static void on_read(uv_stream_t *socket, ssize_t size, const uv_buf_t *space)
{
    if (size < 0)
        uv_read_stop(socket);
    else if (size > 0 && memchr(space->base, BARE_PING, (size_t)size))
        write_bytes(socket, BARE_MESSAGE_BYTES);
}

static void on_connection(uv_stream_t *port, int status)
{
    (void)status;
    struct bare_server *server = port->data;
    uv_tcp_t *socket = xmalloc(sizeof *socket);
    uv_tcp_init(port->loop, socket);
    socket->data = server;
    uv_accept(port, (uv_stream_t *)socket);
    uv_tcp_nodelay(socket, true);
    uv_read_start((uv_stream_t *)socket, lend_space, on_read);
    buffer_append(&server->phases[server->clients++ / ROOM_PLAYERS % ROOM_TICK_MS], &socket,
                  sizeof(uv_tcp_t *));
}

int bare_server_start(uv_loop_t *loop, int tick_bytes)
{
    struct bare_server *server = xcalloc(1, sizeof *server);
    server->tick_bytes = clamp_int(tick_bytes, 1, sizeof server->bytes);
    server->served_ms = uv_now(loop);
    uv_tcp_init(loop, &server->port);
    uv_timer_init(loop, &server->timer);
    server->port.data = server->timer.data = server;
    uv_timer_start(&server->timer, on_timer, 1, 0);

    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", 0, &address);
    if (uv_tcp_bind(&server->port, (struct sockaddr *)&address, 0) != 0 ||
        uv_listen((uv_stream_t *)&server->port, SOMAXCONN, on_connection) != 0)
        return 0;
    uv_tcp_getsockname(&server->port, (struct sockaddr *)&address, &(int){sizeof address});
    return ntohs(address.sin_port);
}
