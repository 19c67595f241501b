#include "server/seats/http_client.h"

#include <curl/curl.h>

#include "common/base/alloc.h"

struct http_client {
    CURLM *multi;
    CURL *easy;
    struct curl_slist *headers;
    uv_timer_t timer;
    bool sending;
    struct buffer body;
    size_t body_bytes_max;
    char failure[CURL_ERROR_SIZE];
    http_handler *handler;
    void *context;
};

/* A socket that curl has asked us to watch. */
struct watch {
    uv_poll_t poll;
    curl_socket_t socket;
    struct http_client *client;
};

static char *url_part(CURLU *url, CURLUPart part)
{
    char *text = NULL;
    curl_url_get(url, part, &text, 0);
    char *copy = xstrdup(text ? text : "");
    curl_free(text);
    return copy;
}

char *http_url_server(const char *url, struct error *error)
{
    CURLU *parsed = curl_url();
    CURLUcode failure = curl_url_set(parsed, CURLUPART_URL, url, 0);
    char *host = url_part(parsed, CURLUPART_HOST);
    char *port = url_part(parsed, CURLUPART_PORT);
    char *server = failure ? NULL : xformat("%s%s%s", host, *port ? ":" : "", port);
    if (failure)
        error_set(error, true, "'%s' is not a URL like http://localhost:8000: %s", url,
                  curl_url_strerror(failure));
    free(host);
    free(port);
    curl_url_cleanup(parsed);
    return server;
}

char *http_url_join(const char *url, const char *step)
{
    int path_end = (int)strcspn(url, "?#");
    const char *slash = url[path_end - 1] == '/' ? "" : "/";
    return xformat("%.*s%s%s%s", path_end, url, slash, step, url + path_end);
}

static void deliver_response(struct http_client *client)
{
    const CURLMsg *done = curl_multi_info_read(client->multi, &(int){0});
    if (!done)
        return;
    CURLcode result = done->data.result;
    long status = 0;
    curl_easy_getinfo(client->easy, CURLINFO_RESPONSE_CODE, &status);
    http_client_cancel(client);
    struct http_response response = {
        .too_long = result == CURLE_WRITE_ERROR, .status = (int)status, .body = &client->body};
    if (result != CURLE_OK)
        response.failure = *client->failure ? client->failure : curl_easy_strerror(result);
    client->handler(client->context, &response);
}

static void act(struct http_client *client, curl_socket_t socket, int events)
{
    curl_multi_socket_action(client->multi, socket, events, &(int){0});
    deliver_response(client);
}

static void on_ready(uv_poll_t *poll, int status, int events)
{
    const struct watch *watch = CONTAINER_OF(poll, struct watch, poll);
    /* After an error libuv stops watching, so curl must find it now, by trying the socket. */
    if (status < 0)
        events = UV_READABLE | UV_WRITABLE;
    act(watch->client, watch->socket,
        (events & UV_READABLE ? CURL_CSELECT_IN : 0) |
            (events & UV_WRITABLE ? CURL_CSELECT_OUT : 0));
}

static void on_timer(uv_timer_t *timer)
{
    act(CONTAINER_OF(timer, struct http_client, timer), CURL_SOCKET_TIMEOUT, 0);
}

static void free_watch(uv_handle_t *poll)
{
    free(CONTAINER_OF(poll, struct watch, poll));
}

static int watch_socket(CURL *easy, curl_socket_t socket, int what, void *context, void *assigned)
{
    (void)easy;
    struct http_client *client = context;
    struct watch *watch = assigned;
    if (what == CURL_POLL_REMOVE) {
        if (watch)
            uv_close((uv_handle_t *)&watch->poll, free_watch);
        return 0;
    }
    if (!watch) {
        watch = xmalloc(sizeof *watch);
        *watch = (struct watch){.socket = socket, .client = client};
        if (uv_poll_init_socket(client->timer.loop, &watch->poll, socket) != 0) {
            free(watch);
            return -1;
        }
        curl_multi_assign(client->multi, socket, watch);
    }
    uv_poll_start(&watch->poll,
                  (what & CURL_POLL_IN ? UV_READABLE : 0) |
                      (what & CURL_POLL_OUT ? UV_WRITABLE : 0),
                  on_ready);
    return 0;
}

static int set_timer(CURLM *multi, long timeout_ms, void *context)
{
    (void)multi;
    struct http_client *client = context;
    if (timeout_ms < 0)
        uv_timer_stop(&client->timer);
    else
        uv_timer_start(&client->timer, on_timer, (uint64_t)timeout_ms, 0);
    return 0;
}

static size_t keep_body(char *bytes, size_t one, size_t size, void *context)
{
    (void)one;
    struct http_client *client = context;
    if (client->body.size + size > client->body_bytes_max)
        return 0;
    buffer_append(&client->body, bytes, size);
    return size;
}

/* A proxy named in the environment could not reach our own machine's ports. */
static bool is_on_this_machine(const char *url)
{
    CURLU *parsed = curl_url();
    curl_url_set(parsed, CURLUPART_URL, url, 0);
    char *host = url_part(parsed, CURLUPART_HOST);
    bool local = curl_strequal(host, "localhost") || strncmp(host, "127.", 4) == 0 ||
                 strcmp(host, "[::1]") == 0 || strcmp(host, "0.0.0.0") == 0;
    free(host);
    curl_url_cleanup(parsed);
    return local;
}

static void set_up_requests(struct http_client *client, const char *url)
{
    /* Without an empty Expect, curl would wait for leave to send a large body. */
    client->headers = curl_slist_append(NULL, "Content-Type: application/json");
    client->headers = curl_slist_append(client->headers, "Expect:");
    CURL *easy = client->easy = curl_easy_init();
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "hopsnake/" HOPSNAKE_VERSION);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, client->failure);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, keep_body);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, client);
    if (is_on_this_machine(url))
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
}

static void start_curl(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

struct http_client *http_client_open(uv_loop_t *loop, const char *url, size_t body_bytes_max,
                                     http_handler *handler, void *context)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, start_curl);
    struct http_client *client = xmalloc(sizeof *client);
    *client = (struct http_client){.multi = curl_multi_init(),
                                   .body_bytes_max = body_bytes_max,
                                   .handler = handler,
                                   .context = context};
    uv_timer_init(loop, &client->timer);
    curl_multi_setopt(client->multi, CURLMOPT_SOCKETFUNCTION, watch_socket);
    curl_multi_setopt(client->multi, CURLMOPT_SOCKETDATA, client);
    curl_multi_setopt(client->multi, CURLMOPT_TIMERFUNCTION, set_timer);
    curl_multi_setopt(client->multi, CURLMOPT_TIMERDATA, client);
    set_up_requests(client, url);
    return client;
}

void http_client_send(struct http_client *client, const char *url, const struct buffer *json)
{
    assert(!client->sending);
    client->sending = true;
    client->body.size = 0;
    curl_easy_setopt(client->easy, CURLOPT_URL, url);
    curl_easy_setopt(client->easy, CURLOPT_HTTPHEADER, json ? client->headers : NULL);
    if (json) {
        curl_easy_setopt(client->easy, CURLOPT_POSTFIELDSIZE, (long)json->size);
        curl_easy_setopt(client->easy, CURLOPT_POSTFIELDS, json->bytes);
    } else {
        curl_easy_setopt(client->easy, CURLOPT_HTTPGET, 1L);
    }
    curl_multi_add_handle(client->multi, client->easy);
}

void http_client_poll(struct http_client *client)
{
    curl_multi_perform(client->multi, &(int){0});
    deliver_response(client);
}

void http_client_cancel(struct http_client *client)
{
    if (client->sending)
        curl_multi_remove_handle(client->multi, client->easy);
    client->sending = false;
}

static void free_client(uv_handle_t *timer)
{
    struct http_client *client = CONTAINER_OF(timer, struct http_client, timer);
    buffer_free(&client->body);
    free(client);
}

void http_client_close(struct http_client *client)
{
    http_client_cancel(client);
    curl_easy_cleanup(client->easy);
    curl_multi_cleanup(client->multi);
    curl_slist_free_all(client->headers);
    uv_close((uv_handle_t *)&client->timer, free_client);
}
