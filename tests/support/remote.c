#include "tests/support/remote.h"

#include <signal.h>
#include <stdio.h>

#include "common/net/tls_link.h"
#include "tests/support/check.h"

enum {
    BEAT_MS = 20
};

static struct link *dial(void *context)
{
    const struct remote *remote = context;
    return tls_link_dial(uv_default_loop(), &remote->address, remote->code);
}

static int64_t now_ms(void *context)
{
    (void)context;
    return (int64_t)(uv_hrtime() / 1000000);
}

static void on_change(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn)
{
    (void)session, (void)turn;
    ((struct remote *)context)->turns += change == MIRROR_TURN;
}

static void on_chat(void *context, const struct session *session, const struct chat *chat)
{
    (void)session;
    buffer_printf(&((struct remote *)context)->heard, "%s: %s\n", chat->name, chat->text);
}

static void on_beat(uv_timer_t *beat)
{
    session_poll(beat->data);
}

struct remote *remote_dial(const char *address, const char *code, const char *name,
                           const char *room)
{
    static const struct session_handler handler = {dial, now_ms, on_change, on_chat};
    signal(SIGPIPE, SIG_IGN);
    struct remote *remote = xcalloc(1, sizeof *remote);
    require(address_parse(&remote->address, address, DEFAULT_PORT, &(struct error){0}));
    remote->code = code;
    session_open(&remote->session,
                 &(struct session_request){
                     .name = name, .room = room, .handler = &handler, .context = remote});
    uv_timer_init(uv_default_loop(), &remote->beat);
    remote->beat.data = &remote->session;
    uv_timer_start(&remote->beat, on_beat, BEAT_MS, BEAT_MS);
    return remote;
}

struct remote *remote_join(int port, const char *code, const char *name, const char *room)
{
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    struct remote *remote = remote_dial(address, code, name, room);
    remote_wait_until(remote->session.state == SESSION_ENDED ||
                      remote->session.mirror.roster.slots > 0);
    return remote;
}

static void on_closed(uv_handle_t *beat)
{
    free(CONTAINER_OF(beat, struct remote, beat));
}

void remote_close(struct remote *remote)
{
    session_close(&remote->session);
    buffer_free(&remote->heard);
    uv_close((uv_handle_t *)&remote->beat, on_closed);
    uv_run(uv_default_loop(), UV_RUN_NOWAIT);
}

void remote_play(struct remote *remote, int turns)
{
    struct session *session = &remote->session;
    for (long end = remote->turns + turns; remote->turns < end;) {
        long seen = remote->turns;
        int phase = session->mirror.roster.phase;
        if (phase == PHASE_LOBBY || phase == PHASE_MATCH_OVER)
            session_ask(session, MESSAGE_READY, true);
        remote_wait_until(remote->turns > seen || session->mirror.roster.phase != phase);
        require(session->faults == 0);
    }
}
