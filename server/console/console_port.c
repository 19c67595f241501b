#include "server/console/console_port.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/os/file.h"
#include "common/os/stream.h"

enum {
    UNREAD_REPLY_BYTES_MAX = 4 << 20
};

struct console_port {
    uv_pipe_t socket;
    struct console console;
    struct list callers;
};

struct caller {
    union {
        uv_stream_t stream;
        uv_pipe_t pipe;
        uv_tty_t terminal;
    };
    struct list_node node;
    struct console_port *port;
    size_t size;
    bool overlong; /* the rest of this line is skipped */
    char input[CONSOLE_LINE_BYTES_MAX];
};

static void hang_up(struct caller *caller)
{
    list_remove(&caller->node);
    stream_close_and_free(&caller->stream);
}

static void answer(struct caller *caller, char *line)
{
    struct buffer reply = {0};
    struct error error;
    bool done = caller->overlong
                    ? error_input(&error, "a command may have %d bytes", CONSOLE_LINE_BYTES_MAX - 1)
                    : console_run(&caller->port->console, line, &reply, &error);
    caller->overlong = false;
    if (!done) {
        char clean[ERROR_TEXT_SIZE];
        text_clean(clean, sizeof clean, error.text, sizeof clean);
        buffer_printf(&reply, CONSOLE_ERROR_PREFIX "%s\n", clean);
    }
    put_byte(&reply, '\n');
    stream_write(&caller->stream, reply.bytes, reply.size);
    buffer_free(&reply);
}

static void lend_space(uv_handle_t *stream, size_t suggested, uv_buf_t *space)
{
    (void)suggested;
    struct caller *caller = stream->data;
    *space = uv_buf_init(caller->input + caller->size, sizeof caller->input - caller->size);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *space)
{
    (void)space;
    struct caller *caller = stream->data;
    if (size < 0 || uv_stream_get_write_queue_size(stream) > UNREAD_REPLY_BYTES_MAX) {
        hang_up(caller);
        return;
    }
    caller->size += (size_t)size;
    for (char *end; (end = memchr(caller->input, '\n', caller->size));) {
        *end++ = '\0';
        answer(caller, caller->input);
        caller->size -= (size_t)(end - caller->input);
        memmove(caller->input, end, caller->size);
    }
    if (caller->size == sizeof caller->input) {
        caller->overlong = true;
        caller->size = 0;
    }
}

static void start_reading(struct console_port *port, struct caller *caller)
{
    caller->port = port;
    caller->stream.data = caller;
    list_append(&port->callers, &caller->node);
    uv_read_start(&caller->stream, lend_space, on_read);
}

static void on_connection(uv_stream_t *socket, int status)
{
    if (status != 0)
        return;
    struct console_port *port = CONTAINER_OF(socket, struct console_port, socket);
    struct caller *caller = xcalloc(1, sizeof *caller);
    uv_pipe_init(socket->loop, &caller->pipe, false);
    if (uv_accept(socket, &caller->stream) == 0 && port->callers.count < CONSOLE_CALLERS_MAX)
        start_reading(port, caller);
    else
        hang_up(caller);
}

void console_port_read_terminal(struct console_port *port)
{
    if (tcgetpgrp(STDIN_FILENO) != getpgrp())
        return;
    /* Moved to the background, the server must lose its terminal rather than be stopped. */
    signal(SIGTTIN, SIG_IGN);
    struct caller *caller = xcalloc(1, sizeof *caller);
    if (uv_tty_init(port->socket.loop, &caller->terminal, STDIN_FILENO, 0) == 0)
        start_reading(port, caller);
    else
        free(caller);
}

int console_port_connect(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    memcpy(address.sun_path, path, strlen(path));
    int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    if (descriptor < 0 || connect(descriptor, (struct sockaddr *)&address, sizeof address) == 0)
        return descriptor;
    int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

static int clear_way(const char *path)
{
    int descriptor = console_port_connect(path);
    struct stat status;
    if (descriptor >= 0)
        close(descriptor);
    else if (errno == ENAMETOOLONG)
        return UV_ENAMETOOLONG; /* libuv would cut it short in silence */
    else if (errno == ECONNREFUSED && lstat(path, &status) == 0 && S_ISSOCK(status.st_mode))
        unlink(path);
    return 0;
}

/* Nobody can connect before the socket listens, so it is private from the start. */
bool console_port_listen(struct console_port *port, const char *path, struct error *error)
{
    int status = clear_way(path);
    if (status == 0)
        status = uv_pipe_bind(&port->socket, path);
    if (status == 0 && chmod(path, 0600) != 0)
        status = uv_translate_sys_error(errno);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&port->socket, CONSOLE_CALLERS_MAX, on_connection);
    return status == 0 || error_failure(error,
                                        "cannot open the console socket %s: %s; choose "
                                        "another path with --console",
                                        path, uv_strerror(status));
}

struct console_port *console_port_open(uv_loop_t *loop, const struct console *console)
{
    struct console_port *port = xcalloc(1, sizeof *port);
    port->console = *console;
    uv_pipe_init(loop, &port->socket, false);
    return port;
}

/* libuv removes the socket's file. */
void console_port_close(struct console_port *port)
{
    FOR_EACH_NODE (node, &port->callers)
        hang_up(CONTAINER_OF(node, struct caller, node));
    stream_close_and_free((uv_stream_t *)&port->socket);
}

char *console_port_path(int tcp_port, struct error *error)
{
    char name[32];
    snprintf(name, sizeof name, "console-%d", tcp_port);
    return file_state_path(name, error);
}
