#include "server/seats/http.h"

#include "common/base/alloc.h"
#include "server/seats/http_client.h"
#include "server/seats/outside.h"

enum {
    /* After this many timeouts in a row a bot is asked ever more rarely, so that a hung one does
     * not cost the time limit on each turn of a long game. */
    TIMEOUTS_BEFORE_BACKING_OFF = 4,
    END_MS = 500,
    STATUS_OK = 200,
    NO_REQUEST = REQUEST_TYPE_COUNT,
};

struct http_seat {
    struct outside outside;
    struct http_client *client;
    char *urls[REQUEST_TYPE_COUNT];
    struct buffer bodies[REQUEST_TYPE_COUNT];
    bool queued[REQUEST_TYPE_COUNT];
    int sending;            /* a request type, or NO_REQUEST */
    struct buffer outgoing; /* its body, since another of its type may be queued meanwhile */
    uint64_t sent_ns;
    int timeouts_in_a_row;
    bool is_mute; /* it has let the start-up time pass, and gets no more until it answers */
    bool closing;
};

static void on_time_up(uv_timer_t *timer);

static struct http_seat *http_of(struct seat *seat)
{
    return CONTAINER_OF(seat, struct http_seat, outside.seat);
}

static int time_limit_ms(const struct http_seat *http)
{
    int move_ms = http->outside.options.move_ms;
    if (http->sending == REQUEST_MOVE || http->is_mute)
        return move_ms;
    return http->sending == REQUEST_START ? STARTUP_MS + move_ms : END_MS;
}

/* Whether a request is under way now. A queued `end` is of the game before a queued `start`. */
static bool send_next(struct http_seat *http)
{
    static const enum request_type order[] = {REQUEST_END, REQUEST_START, REQUEST_MOVE};
    for (int i = 0; i < COUNT_OF(order) && http->sending == NO_REQUEST; i++) {
        enum request_type type = order[i];
        if (!http->queued[type])
            continue;
        struct buffer spare = http->outgoing;
        http->outgoing = http->bodies[type];
        http->bodies[type] = spare;
        http->queued[type] = false;
        http->sending = type;
        http->sent_ns = uv_hrtime();
        outside_wait(&http->outside, time_limit_ms(http), on_time_up);
        http_client_send(http->client, http->urls[type], &http->outgoing);
    }
    return http->sending != NO_REQUEST;
}

static void drop_move(struct http_seat *http)
{
    http->queued[REQUEST_MOVE] = false;
    if (http->sending != REQUEST_MOVE)
        return;
    http_client_cancel(http->client);
    http->sending = NO_REQUEST;
}

static void queue(struct http_seat *http, enum request_type type)
{
    http->bodies[type].size = 0;
    outside_print(&http->outside, type, &http->bodies[type]);
    http->queued[type] = true;
    http->outside.seat.busy = send_next(http);
}

static void on_closed(uv_handle_t *timer)
{
    struct http_seat *http = CONTAINER_OF(timer, struct http_seat, outside.timer);
    for (int type = 0; type < REQUEST_TYPE_COUNT; type++) {
        free(http->urls[type]);
        buffer_free(&http->bodies[type]);
    }
    buffer_free(&http->outgoing);
    outside_free(&http->outside);
    free(http);
}

static void close_now(struct http_seat *http)
{
    http_client_close(http->client);
    uv_close((uv_handle_t *)&http->outside.timer, on_closed);
}

static void carry_on(struct http_seat *http)
{
    http->sending = NO_REQUEST;
    if (http->closing)
        close_now(http);
    else if (!send_next(http))
        outside_finish(&http->outside);
}

static void judge_move(struct outside *outside, const struct http_response *response)
{
    const struct buffer *body = response->body;
    outside->settled = true;
    if (response->too_long) {
        outside_fault(outside, FAULT_TOO_LONG, "");
    } else if (response->failure) {
        outside_fault(outside, FAULT_REQUEST, response->failure);
    } else if (response->status != STATUS_OK) {
        char *status = xformat("status %d", response->status);
        outside_fault(outside, FAULT_REQUEST, status);
        free(status);
    } else {
        struct reply reply = reply_parse(body->bytes, body->size);
        outside->move = reply.move;
        if (reply.move == NO_DIRECTION)
            outside_fault_quoting(outside, reply.is_object ? FAULT_NO_MOVE : FAULT_NOT_JSON,
                                  body->bytes, body->size);
    }
}

static void on_response(void *context, const struct http_response *response)
{
    struct http_seat *http = context;
    if (http->sending == REQUEST_MOVE) {
        if (!response->failure)
            outside_time_move(&http->outside, http->sent_ns);
        judge_move(&http->outside, response);
    }
    if (http->sending == REQUEST_START)
        http->is_mute = false;
    carry_on(http);
}

/* Our own loop may be the one that is late, so the socket has the last word. */
static void on_time_up(uv_timer_t *timer)
{
    struct http_seat *http = CONTAINER_OF(timer, struct http_seat, outside.timer);
    uint64_t sent_ns = http->sent_ns;
    http_client_poll(http->client);
    if (http->sending == NO_REQUEST || http->sent_ns != sent_ns)
        return;
    if (http->sending == REQUEST_MOVE)
        http->outside.seat.tally.latest_ms = http->outside.options.move_ms;
    http->is_mute |= http->sending == REQUEST_START;
    http_client_cancel(http->client);
    carry_on(http);
}

static void http_start(struct seat *seat)
{
    struct http_seat *http = http_of(seat);
    outside_start(&http->outside);
    http->timeouts_in_a_row = 0;
    queue(http, REQUEST_START);
}

static void http_ask(struct seat *seat)
{
    struct http_seat *http = http_of(seat);
    int streak = http->timeouts_in_a_row;
    bool is_power_of_two = (streak & (streak - 1)) == 0;
    outside_ask(&http->outside);
    if (streak < TIMEOUTS_BEFORE_BACKING_OFF || is_power_of_two)
        queue(http, REQUEST_MOVE);
}

static enum direction http_take(struct seat *seat)
{
    struct http_seat *http = http_of(seat);
    seat->busy = false; /* the driver has stopped waiting, and is not to be called back */
    if (http->sending == REQUEST_MOVE)
        http_client_poll(http->client);
    drop_move(http);
    seat->busy = http->sending != NO_REQUEST;
    if (!seat->busy) {
        uv_timer_stop(&http->outside.timer);
        http->timeouts_in_a_row = http->outside.settled ? 0 : http->timeouts_in_a_row + 1;
    }
    return outside_take(&http->outside);
}

static void http_end(struct seat *seat)
{
    struct http_seat *http = http_of(seat);
    bool unheard_of = http->queued[REQUEST_START];
    http->queued[REQUEST_START] = false;
    drop_move(http);
    if (!unheard_of)
        queue(http, REQUEST_END);
}

/* An `end` that is under way gets a moment to arrive. */
static void http_close(struct seat *seat)
{
    struct http_seat *http = http_of(seat);
    http->closing = true;
    if (http->sending == REQUEST_END)
        uv_timer_start(&http->outside.timer, on_time_up, END_MS, 0);
    else
        close_now(http);
}

struct seat *http_seat_open(const char *url, const struct seat_options *options)
{
    static const struct seat_type type = {http_start, http_ask, http_take, http_end, http_close};
    struct http_seat *http = xcalloc(1, sizeof *http);
    outside_init(&http->outside, &type, DIALECT_HTTP, options);
    http->client = http_client_open(options->loop, url, REPLY_BYTES_MAX, on_response, http);
    http->sending = NO_REQUEST;
    for (int request = 0; request < REQUEST_TYPE_COUNT; request++)
        http->urls[request] = http_url_join(url, request_type_name(request));
    return &http->outside.seat;
}
