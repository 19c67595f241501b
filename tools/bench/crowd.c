#include "tools/bench/crowd.h"

#include "client/session/session.h"
#include "common/base/alloc.h"
#include "common/game/moves.h"
#include "common/net/tls_context.h"
#include "common/net/tls_link.h"
#include "tools/bench/bare_server.h"
#include "tools/bench/subject.h"

enum {
    STEER_INTERVAL_MS = 500,
    OPENING_MAX = 32,
    DRIFTER_STAY_STEERS = 20, /* on average */
};

struct member {
    struct crowd *crowd;
    bool opening;
    struct session session;
    uv_tcp_t socket;
    uv_connect_t connect;
};

struct crowd {
    uv_loop_t loop;
    uv_timer_t timer;
    enum crowd_kind kind;
    struct address server;
    struct tls_context *tls;
    struct rng rng;
    int64_t clock_ms; /* follows the loop's, skipping no millisecond */
    bool ready;
    long dials;
    int size, count, opening;
    char bytes[4096];
    struct member members[];
};

static void stop_opening(struct member *member)
{
    member->crowd->opening -= member->opening;
    member->opening = false;
}

static struct link *dial(void *context)
{
    struct crowd *crowd = ((struct member *)context)->crowd;
    crowd->dials++;
    return tls_link_dial_with(&crowd->loop, &crowd->server, crowd->tls);
}

static int64_t now_ms(void *context)
{
    return ((struct member *)context)->crowd->clock_ms;
}

static void on_change(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn)
{
    (void)change, (void)turn;
    if (session->state != SESSION_OPENING)
        stop_opening(context);
}

static void open_session(struct member *member)
{
    static const struct session_handler handler = {dial, now_ms, on_change};
    enum intent intent = member->crowd->kind == CROWD_WATCHERS ? INTENT_WATCH : INTENT_PLAY;
    session_open(&member->session,
                 &(struct session_request){intent, .handler = &handler, .context = member});
}

/* Half of those who go are cut off: some resume, and the rest never return. */
static void drift(struct member *member)
{
    struct session *session = &member->session;
    int roll = rng_below(&member->crowd->rng, 4 * DRIFTER_STAY_STEERS);
    if (roll < 2 && session->state == SESSION_JOINED)
        link_report_end(session->link, LINK_LOST);
    if ((roll > 0 && roll < 4) || session->state == SESSION_ENDED) {
        session_close(session);
        open_session(member);
    } else if (roll == 4) {
        session_say(session, "good game");
    }
}

static void play(struct member *member)
{
    struct session *session = &member->session;
    const struct mirror *mirror = &session->mirror;
    int snake = session_snake(session);
    session_poll(session);
    if (snake == NO_SNAKE || !member->crowd->ready)
        return;
    if (mirror->roster.phase == PHASE_LOBBY || mirror->roster.phase == PHASE_MATCH_OVER)
        session_ask(session, MESSAGE_READY, true);
    else if (mirror->has_world && snake_set_has(mirror->world.alive, snake))
        session_steer(session, moves_random(&mirror->world, snake, &member->crowd->rng));
    else
        session_steer(session, UP);
}

static void lend_space(uv_handle_t *socket, size_t suggested, uv_buf_t *space)
{
    (void)suggested;
    struct crowd *crowd = ((struct member *)socket->data)->crowd;
    *space = uv_buf_init(crowd->bytes, sizeof crowd->bytes);
}

static void on_bare_read(uv_stream_t *socket, ssize_t size, const uv_buf_t *space)
{
    (void)space;
    if (size < 0)
        uv_read_stop(socket);
}

static void on_bare_connected(uv_connect_t *request, int status)
{
    stop_opening(request->handle->data);
    if (status == 0)
        uv_read_start(request->handle, lend_space, on_bare_read);
}

static void open_bare(struct member *member)
{
    struct sockaddr_in address;
    uv_ip4_addr(member->crowd->server.host, member->crowd->server.port, &address);
    uv_tcp_init(&member->crowd->loop, &member->socket);
    uv_tcp_nodelay(&member->socket, true);
    member->socket.data = member;
    if (uv_tcp_connect(&member->connect, &member->socket, (struct sockaddr *)&address,
                       on_bare_connected) != 0)
        stop_opening(member);
}

static void send_bare(struct member *member, char first)
{
    char message[BARE_MESSAGE_BYTES] = {first};
    uv_buf_t bytes = uv_buf_init(message, sizeof message);
    uv_try_write((uv_stream_t *)&member->socket, &bytes, 1);
}

static void visit(struct member *member)
{
    const struct crowd *crowd = member->crowd;
    if (crowd->kind == CROWD_BARE && crowd->clock_ms % PING_INTERVAL_MS < STEER_INTERVAL_MS)
        send_bare(member, BARE_PING);
    if (crowd->kind == CROWD_BARE)
        send_bare(member, 0);
    else
        play(member);
    if (crowd->kind == CROWD_DRIFTERS && crowd->ready)
        drift(member);
}

static void on_timer(uv_timer_t *timer)
{
    struct crowd *crowd = timer->data;
    for (; crowd->count < crowd->size && crowd->opening < OPENING_MAX; crowd->count++) {
        struct member *member = &crowd->members[crowd->count];
        member->crowd = crowd;
        member->opening = true;
        crowd->opening++;
        (crowd->kind == CROWD_BARE ? open_bare : open_session)(member);
    }
    for (; crowd->clock_ms < (int64_t)uv_now(&crowd->loop); crowd->clock_ms++)
        for (int i = (int)(crowd->clock_ms % STEER_INTERVAL_MS); i < crowd->count;
             i += STEER_INTERVAL_MS)
            visit(&crowd->members[i]);
}

struct crowd *crowd_open(enum crowd_kind kind, int size, const struct address *server)
{
    struct crowd *crowd = xcalloc(1, sizeof *crowd + size * sizeof crowd->members[0]);
    crowd->kind = kind;
    crowd->size = size;
    crowd->server = *server;
    crowd->tls = tls_context_open(TLS_CLIENT, SUBJECT_CODE);
    uv_loop_init(&crowd->loop);
    uv_timer_init(&crowd->loop, &crowd->timer);
    crowd->timer.data = crowd;
    crowd->clock_ms = (int64_t)uv_now(&crowd->loop);
    uv_timer_start(&crowd->timer, on_timer, 1, 1);
    while (crowd->count < size || crowd->opening > 0)
        uv_run(&crowd->loop, UV_RUN_ONCE);
    return crowd;
}

void crowd_run(struct crowd *crowd, int duration_ms)
{
    crowd->ready = true;
    for (int64_t end_ms = crowd->clock_ms + duration_ms; crowd->clock_ms < end_ms;)
        uv_run(&crowd->loop, UV_RUN_ONCE);
}

bool crowd_is_playing(const struct crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++) {
        const struct member *member = &crowd->members[i];
        bool playing = crowd->kind == CROWD_BARE
                           ? uv_is_active((const uv_handle_t *)&member->socket)
                           : member->session.state == SESSION_JOINED &&
                                 member->session.faults == 0 &&
                                 member->session.mirror.roster.phase == PHASE_PLAYING;
        if (!playing)
            return false;
    }
    return crowd->dials <= crowd->size;
}

long crowd_joins(const struct crowd *crowd)
{
    return crowd->dials;
}

void crowd_close(struct crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++) {
        if (crowd->kind == CROWD_BARE)
            uv_close((uv_handle_t *)&crowd->members[i].socket, NULL);
        else
            session_close(&crowd->members[i].session);
    }
    uv_close((uv_handle_t *)&crowd->timer, NULL);
    uv_run(&crowd->loop, UV_RUN_DEFAULT);
    uv_loop_close(&crowd->loop);
    tls_context_release(crowd->tls);
    free(crowd);
}
