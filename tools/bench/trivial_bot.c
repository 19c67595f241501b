#include "tools/bench/trivial_bot.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdio.h>

#include "common/base/alloc.h"
#include "common/base/buffer.h"

static const char *const answers[] = {"{\"move\":\"up\"}\n", "{\"move\":\"right\"}\n",
                                      "{\"move\":\"down\"}\n", "{\"move\":\"left\"}\n"};

struct trivial_server {
    struct MHD_Daemon *daemon;
    struct MHD_Response *responses[COUNT_OF(answers)];
};

static int choose(const char *request)
{
    const char *turn = strstr(request, "\"turn\":");
    return turn ? (int)(strtoul(turn + strlen("\"turn\":"), NULL, 10) % COUNT_OF(answers)) : 0;
}

bool trivial_bot_answer_input(void)
{
    static const char move[] = "{\"type\":\"move\"";
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, stdin) > 0;) {
        if (strncmp(line, move, strlen(move)) == 0) {
            fputs(answers[choose(line)], stdout);
            fflush(stdout);
        }
    }
    free(line);
    return true;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *piece_size, void **state)
{
    (void)path, (void)method, (void)version;
    const struct trivial_server *server = context;
    struct buffer *body = *state;
    if (!body) {
        *state = xcalloc(1, sizeof *body);
        return MHD_YES;
    }
    if (*piece_size == 0)
        return MHD_queue_response(connection, MHD_HTTP_OK,
                                  server->responses[choose(buffer_text(body))]);
    buffer_append(body, piece, *piece_size);
    *piece_size = 0;
    return MHD_YES;
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why)
{
    (void)context, (void)connection, (void)why;
    if (*state)
        buffer_free(*state);
    free(*state);
}

struct trivial_server *trivial_server_start(char url[TRIVIAL_URL_SIZE], struct error *error)
{
    struct trivial_server *server = xcalloc(1, sizeof *server);
    for (int i = 0; i < COUNT_OF(answers); i++)
        server->responses[i] = MHD_create_response_from_buffer(
            strlen(answers[i]), (void *)answers[i], MHD_RESPMEM_PERSISTENT);
    struct sockaddr_in loopback = {.sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    server->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, on_request, server, MHD_OPTION_SOCK_ADDR,
        &loopback, MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL, MHD_OPTION_END);
    if (!server->daemon) {
        error_set(error, false, "cannot listen on loopback");
        trivial_server_stop(server);
        return NULL;
    }
    snprintf(url, TRIVIAL_URL_SIZE, "http://127.0.0.1:%d",
             MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    return server;
}

void trivial_server_stop(struct trivial_server *server)
{
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    for (int i = 0; i < COUNT_OF(answers); i++)
        MHD_destroy_response(server->responses[i]);
    free(server);
}
