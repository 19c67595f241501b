/* One HTTP request at a time on the loop, over a connection that is kept alive. */
#pragma once

#include <uv.h>

#include "common/base/buffer.h"
#include "common/base/error.h"

struct http_client;

struct http_response {
    const char *failure; /* why none came, or NULL */
    bool too_long;
    int status;
    const struct buffer *body;
};

/* Called from the loop or from inside http_client_poll. It may send again, or close the client. */
typedef void http_handler(void *context, const struct http_response *response);

/* Checks a URL, and names the server as HOST[:PORT], to be freed. */
char *http_url_server(const char *url, struct error *error);

/* `url`, which is valid, with one more step in its path and its query kept; to be freed. */
char *http_url_join(const char *url, const char *step);

/* For the server that `url` names. Responses of more than `body_bytes_max` fail. */
struct http_client *http_client_open(uv_loop_t *loop, const char *url, size_t body_bytes_max,
                                     http_handler *handler, void *context);

/* POSTs JSON, which must stay put until the response or a cancel; with NULL, GETs. */
void http_client_send(struct http_client *client, const char *url, const struct buffer *json);

/* Delivers the response if it is waiting, without a turn of the loop. */
void http_client_poll(struct http_client *client);

/* Gives up on the request, if there is one, and on its connection. */
void http_client_cancel(struct http_client *client);

void http_client_close(struct http_client *client);
