/* Asks a Battlesnake bot for its details, as the official engine does before a game. */
#include "server/seats/http.h"

#include <jansson.h>

#include "server/seats/http_client.h"
#include "server/seats/reply.h"

enum {
    PROBE_MS = 5000,
    LOOK_EVERY_MS = 20, /* for a cancel */
};

struct probe {
    struct http_client *client;
    uv_timer_t timer;
    int looks_left;
    bool answered;
    struct bot_trial *trial;
    struct error *error;
};

static void end_probe(struct probe *probe)
{
    http_client_close(probe->client);
    uv_close((uv_handle_t *)&probe->timer, NULL);
}

static void read_version(char version[NAME_SIZE], const struct buffer *body)
{
    size_t mark = text_bom_size(body->bytes, body->size);
    json_t *details = json_loadb((const char *)body->bytes + mark, body->size - mark, 0, NULL);
    const json_t *given = json_object_get(details, "version");
    if (json_is_string(given))
        text_clean(version, NAME_SIZE, json_string_value(given), NAME_SIZE);
    else if (json_is_number(given))
        snprintf(version, NAME_SIZE, "%.15g", json_number_value(given));
    json_decref(details);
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
    if (probe->answered)
        read_version(probe->trial->version, response->body);
    end_probe(probe);
}

static void look(uv_timer_t *timer)
{
    struct probe *probe = CONTAINER_OF(timer, struct probe, timer);
    if (--probe->looks_left > 0 && !bot_trial_is_cancelled(probe->trial))
        return;
    error_set(probe->error, true, "its server did not answer within %d seconds", PROBE_MS / 1000);
    end_probe(probe);
}

bool http_probe(const char *url, uv_loop_t *loop, struct bot_trial *trial, struct error *error)
{
    struct probe probe = {.looks_left = PROBE_MS / LOOK_EVERY_MS, .trial = trial, .error = error};
    probe.client = http_client_open(loop, url, REPLY_BYTES_MAX, on_details, &probe);
    uv_timer_init(loop, &probe.timer);
    uv_timer_start(&probe.timer, look, LOOK_EVERY_MS, LOOK_EVERY_MS);
    http_client_send(probe.client, url, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    return probe.answered;
}
