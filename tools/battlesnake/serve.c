#include "tools/battlesnake/serve.h"

#include <errno.h>
#include <jansson.h>
#include <microhttpd.h>
#include <netdb.h>

#include "common/base/alloc.h"
#include "server/seats/request.h"
#include "tools/battlesnake/serve_pool.h"

struct bot_server {
    struct MHD_Daemon *daemon;
    struct serve_pool *pool;
};

/* One request, from its headers until it has been answered. */
struct exchange {
    uint64_t arrived_ns;
    struct buffer body;
    struct position position;
};

/* Takes the JSON. */
static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    if (!text)
        return MHD_NO;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), text, MHD_RESPMEM_MUST_FREE);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status, const char *why)
{
    return respond(connection, status, json_pack("{ss}", "error", why));
}

static json_t *details(void)
{
    return json_pack("{ss ss ss ss ss ss}", "apiversion", "1", "author", "hopsnake", "color",
                     "#3fb950", "head", "default", "tail", "default", "version", HOPSNAKE_VERSION);
}

/* The answer, or NULL. */
static json_t *play(struct serve_pool *pool, enum request_type type, struct exchange *exchange,
                    struct error *error)
{
    struct position *position = &exchange->position;
    if (!position_parse_request(position, exchange->body.bytes, exchange->body.size, error))
        return NULL;
    struct served_game *game = serve_pool_borrow(pool, position->key, error);
    if (!game)
        return NULL;
    enum direction move = NO_DIRECTION;
    bool played = true;
    if (type == REQUEST_START)
        played = served_game_start(game, position, exchange->arrived_ns, error);
    else if (type == REQUEST_MOVE)
        played = served_game_move(game, position, exchange->arrived_ns, &move, error);
    else
        served_game_end(game, position, exchange->arrived_ns);
    serve_pool_give_back(pool, game, type == REQUEST_END);
    if (!played)
        return NULL;
    return type == REQUEST_MOVE ? json_pack("{ss}", "move", direction_name(move)) : json_object();
}

/* Only the last step of a path counts, so that any base path in the engine's URL works. */
static enum MHD_Result answer(struct bot_server *server, struct MHD_Connection *connection,
                              const char *path, const char *method, struct exchange *exchange)
{
    const char *step = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    enum request_type type = REQUEST_START;
    while (type < REQUEST_TYPE_COUNT && strcmp(step, request_type_name(type)) != 0)
        type++;
    bool is_post = strcmp(method, MHD_HTTP_METHOD_POST) == 0;
    if (type == REQUEST_TYPE_COUNT && !is_post && !*step)
        return respond(connection, MHD_HTTP_OK, details());
    if (type == REQUEST_TYPE_COUNT || !is_post)
        return refuse(connection, MHD_HTTP_NOT_FOUND, "try GET /, or POST /start, /move or /end");

    struct error error;
    json_t *json = play(server->pool, type, exchange, &error);
    if (json)
        return respond(connection, MHD_HTTP_OK, json);
    return refuse(connection, error.bad_input ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_SERVICE_UNAVAILABLE,
                  error.text);
}

static enum MHD_Result begin_exchange(struct MHD_Connection *connection, void **state)
{
    struct exchange *exchange = *state = xcalloc(1, sizeof *exchange);
    exchange->arrived_ns = uv_hrtime();
    const char *length =
        MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && strtoull(length, NULL, 10) > POSITION_BYTES_MAX)
        return refuse(connection, MHD_HTTP_CONTENT_TOO_LARGE, "the request is too large");
    return MHD_YES;
}

/* Called for the headers, for each piece of the body, and then once more. */
static enum MHD_Result on_request(void *server, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **state)
{
    (void)version;
    struct exchange *exchange = *state;
    if (!exchange)
        return begin_exchange(connection, state);
    if (*piece_size == 0)
        return answer(server, connection, path, method, exchange);
    buffer_append(&exchange->body, piece, *piece_size);
    *piece_size = 0;
    return exchange->body.size <= POSITION_BYTES_MAX ? MHD_YES : MHD_NO;
}

static void on_completed(void *server, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why)
{
    (void)server, (void)connection, (void)why;
    struct exchange *exchange = *state;
    if (!exchange)
        return;
    buffer_free(&exchange->body);
    position_free(&exchange->position);
    free(exchange);
    *state = NULL;
}

static bool listen_on(struct bot_server *server, const char *address, int port, struct error *error)
{
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *found = NULL;
    int failure =
        getaddrinfo(address, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (failure)
        return error_input(error, "cannot listen on '%s': %s", address, gai_strerror(failure));
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC |
                     (found->ai_family == AF_INET6 ? MHD_USE_DUAL_STACK : 0);
    server->daemon = MHD_start_daemon(
        flags, (uint16_t)port, NULL, NULL, on_request, server, MHD_OPTION_SOCK_ADDR, found->ai_addr,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)SERVE_CONNECTIONS_MAX, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)SERVE_IDLE_SECONDS, MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_END);
    int cause = errno;
    freeaddrinfo(found);
    return server->daemon ||
           error_failure(error, "cannot listen on %s port %d: %s; choose another with --%s",
                         address, port, strerror(cause), cause == EADDRNOTAVAIL ? "bind" : "port");
}

struct bot_server *bot_server_start(const struct bot_spec *spec, uint64_t seed, const char *address,
                                    int port, struct error *error)
{
    struct bot_server *server = xcalloc(1, sizeof *server);
    server->pool = serve_pool_open(spec, seed, error);
    if (server->pool && listen_on(server, address, port, error))
        return server;
    bot_server_stop(server);
    return NULL;
}

int bot_server_port(const struct bot_server *server)
{
    return MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

void bot_server_stop(struct bot_server *server)
{
    if (server->daemon)
        MHD_stop_daemon(server->daemon);
    if (server->pool)
        serve_pool_close(server->pool);
    free(server);
}
