/* All that a server may send: through a real session, and onto the screen. */
#include "client/session/session.h"
#include "client/view/game_view.h"
#include "common/net/memory_link.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/sheet.h"

enum {
    BYTES_A_FRAME = 256,
    ROUND_TRIP_MS = 150
};

struct client {
    struct memory_net net;
    struct link *server_end;
    struct session session;
    struct game_view view;
    int64_t now_ms;
};

static void ignore_frame(void *context, struct frame frame)
{
    (void)context, (void)frame;
}

static void ignore_end(void *context, enum link_end end)
{
    (void)context, (void)end;
}

static struct link *dial(void *context)
{
    static const struct link_handler deaf = {ignore_frame, ignore_end};
    struct client *client = context;
    struct link *client_end = NULL;
    if (client->server_end)
        link_close(client->server_end);
    memory_link_pair(&client->net, &client_end, &client->server_end);
    link_set_handler(client->server_end, &deaf, NULL);
    return client_end;
}

static int64_t now_ms(void *context)
{
    return ((struct client *)context)->now_ms;
}

static void on_change(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn)
{
    game_view_note(&((struct client *)context)->view, &session->mirror, change, turn);
}

static void draw(struct client *client, struct sheet *sheet)
{
    struct session *session = &client->session;
    struct game_scene scene = {
        .mirror = &session->mirror,
        .own_count = session_snake(session) != NO_SNAKE,
        .own = {session_snake(session)},
        .phase_left_ms = session_phase_left_ms(session),
    };
    session_guess(session, &scene.guesses[0]);
    game_view_draw(&client->view, &scene, &sheet->canvas);
    assert(!strchr(sheet_text(sheet), '\033'));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct session_handler handler = {dial, now_ms, on_change, NULL};
    static const enum action actions[] = {ACTION_WATCH_NEXT, ACTION_ROUTES, ACTION_ZOOM};
    struct client client = {0};
    struct look look = {COLOURS_256, GLYPHS_FULL};
    struct sheet *sheet = sheet_open(size % 2 ? 44 : 110, size % 2 ? 14 : 24, look);
    session_open(&client.session,
                 &(struct session_request){.handler = &handler, .context = &client});
    for (size_t at = 0, step = size; at < size; at += BYTES_A_FRAME, step++) {
        link_send(client.server_end, bytes + at, min_int((int)(size - at), BYTES_A_FRAME));
        client.now_ms += ROUND_TRIP_MS;
        memory_net_deliver(&client.net);
        session_poll(&client.session);
        session_steer(&client.session, (enum direction)(step % NO_DIRECTION));
        game_view_act(&client.view, &client.session.mirror, actions[step % COUNT_OF(actions)]);
        draw(&client, sheet);
    }
    session_close(&client.session);
    link_close(client.server_end);
    memory_net_close(&client.net);
    game_view_free(&client.view);
    sheet_close(sheet);
    return 0;
}
