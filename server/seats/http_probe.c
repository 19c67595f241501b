/* Asks a Battlesnake bot for its details, as the official engine does before a game. */
#include "server/seats/http.h"

#include "server/seats/http_client.h"
#include "server/seats/reply.h"

enum {
    PROBE_MS = 5000
};

struct probe {
    struct http_client *client;
    uv_timer_t timer;
    bool answered;
    struct error *error;
};

static void end_probe(struct probe *probe)
{
    http_client_close(probe->client);
    uv_close((uv_handle_t *)&probe->timer, NULL);
}

static void on_details(void *context, const struct http_response *response)
{
    struct probe *probe = context;
    if (response->failure)
        error_set(probe->error, true, "%s; start its server, and check the URL", response->failure);
    else if (!reply_parse(response->body->bytes, response->body->size).is_object)
        error_set(probe->error, true,
                  "GET gave status %d and no JSON such as {\"apiversion\": \"1\"}; check the URL",
                  response->status);
    else
        probe->answered = true;
    end_probe(probe);
}

static void on_time_up(uv_timer_t *timer)
{
    struct probe *probe = CONTAINER_OF(timer, struct probe, timer);
    error_set(probe->error, true, "its server did not answer within %d seconds", PROBE_MS / 1000);
    end_probe(probe);
}

bool http_probe(const char *url, uv_loop_t *loop, struct error *error)
{
    struct probe probe = {.error = error};
    probe.client = http_client_open(loop, url, REPLY_BYTES_MAX, on_details, &probe);
    uv_timer_init(loop, &probe.timer);
    uv_timer_start(&probe.timer, on_time_up, PROBE_MS, 0);
    http_client_send(probe.client, url, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    return probe.answered;
}
