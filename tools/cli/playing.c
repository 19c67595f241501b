#include "tools/cli/playing.h"

#include <stdio.h>

#include "client/play/code_screen.h"
#include "client/play/play_screen.h"
#include "client/play/rooms_screen.h"
#include "client/session/ending.h"
#include "client/store/recent_servers.h"
#include "client/store/settings.h"
#include "common/net/tls_link.h"
#include "tools/cli/hosting.h"

struct remote {
    uv_loop_t *loop;
    struct address address;
    char name[ADDRESS_TEXT_SIZE];
    char code[JOIN_CODE_SIZE];
};

struct terminal *playing_take_terminal(struct preferences *preferences,
                                       const struct options *options, struct error *error)
{
    char stored[NAME_SIZE];
    memcpy(stored, preferences->name, NAME_SIZE);
    if (options->name)
        text_name(preferences->name, options->name, stored);
    preferences->look.ascii |= options->ascii;
    struct terminal *terminal = terminal_open(preferences->look, error);
    if (!terminal)
        return NULL;
    terminal_set_key_roles(terminal, preferences_roles(preferences));
    if (options->guest)
        terminal_forbid_suspend(terminal);
    return terminal;
}

struct terminal *playing_open_terminal(struct preferences *preferences,
                                       const struct options *options, struct error *error)
{
    struct error warning;
    *preferences = preferences_default();
    if (!options->guest && !settings_load(preferences, &warning))
        fprintf(stderr, "hopsnake: warning: %s\n", warning.text);
    return playing_take_terminal(preferences, options, error);
}

static struct play_request request_for(const struct venue *venue,
                                       const struct preferences *preferences,
                                       const struct options *options)
{
    return (struct play_request){venue, preferences, max_int(1, options->players)};
}

static struct link *dial_hosting(void *context)
{
    return hosting_connect(context);
}

static bool play_in_process(struct terminal *terminal, const struct preferences *preferences,
                            const struct hosting_request *hosting_request, struct error *error)
{
    struct hosting *hosting = hosting_start(terminal_loop(terminal), hosting_request, error);
    if (!hosting)
        return false;
    struct venue venue = {VENUE_LOCAL, "the game", .dial = dial_hosting, .context = hosting};
    if (hosting_request->mode == HOSTING_PUBLIC) {
        venue.kind = VENUE_HOSTED;
        venue.invitation = hosting_invitation(hosting);
        venue.reach = hosting_reach(hosting);
    }
    struct play_request request = request_for(&venue, preferences, hosting_request->options);
    struct visit visit = {.watches = hosting_request->options->watch};
    bool played = play_screen_run(terminal, &request, &visit, error);
    hosting_stop(hosting);
    return visit.result == VISIT_ENDED ? ending_explain(&visit.ending, venue.name, error) : played;
}

bool playing_local(struct terminal *terminal, const struct preferences *preferences,
                   const struct options *options, struct error *error)
{
    return play_in_process(terminal, preferences, &(struct hosting_request){HOSTING_LOCAL, options},
                           error);
}

bool playing_host(struct terminal *terminal, const struct preferences *preferences,
                  const struct options *options, struct error *error)
{
    return play_in_process(terminal, preferences,
                           &(struct hosting_request){HOSTING_PUBLIC, options}, error);
}

static bool remote_open(struct remote *remote, uv_loop_t *loop, const char *address,
                        const struct options *options, struct error *error)
{
    remote->loop = loop;
    if (!address_parse(&remote->address, address, DEFAULT_PORT, error))
        return false;
    address_format(remote->name, &remote->address);
    if (snprintf(remote->code, JOIN_CODE_SIZE, "%s", options->code ? options->code : "") >=
        JOIN_CODE_SIZE)
        return error_input(error, "a join code has at most %d characters", JOIN_CODE_SIZE - 1);
    return true;
}

static struct link *dial_remote(void *context)
{
    struct remote *remote = context;
    return tls_link_dial(remote->loop, &remote->address, remote->code);
}

/* A list that cannot be written is no reason to interrupt a game. */
static void remember_remote(void *context)
{
    struct remote *remote = context;
    struct error ignored;
    recent_servers_add(remote->name, remote->code, &ignored);
}

static bool was_refused_code(const struct session_ending *ending)
{
    return !ending->was_joined && ending->end == LINK_WRONG_CODE;
}

bool playing_join(struct terminal *terminal, const struct preferences *preferences,
                  const char *address, const struct options *options, struct error *error)
{
    struct remote remote;
    if (!remote_open(&remote, terminal_loop(terminal), address, options, error))
        return false;
    struct venue venue = {VENUE_REMOTE, remote.name, .dial = dial_remote, .context = &remote,
                          .on_welcome = options->guest ? NULL : remember_remote};
    struct play_request request = request_for(&venue, preferences, options);
    bool may_ask = !*remote.code && !options->guest;
    struct visit visit = {VISIT_WANTS_ROOM, .watches = options->watch};
    text_name(visit.room, options->room ? options->room : "", "");

    while (visit.result != VISIT_LEFT) {
        if (visit.result == VISIT_WANTS_LIST)
            rooms_screen_run(terminal, &venue, &visit);
        else if (visit.result == VISIT_WANTS_ROOM)
            play_screen_run(terminal, &request, &visit, error);
        else if (may_ask && was_refused_code(&visit.ending))
            visit.result =
                code_screen_run(terminal, remote.name, remote.code) ? VISIT_WANTS_ROOM : VISIT_LEFT;
        else
            return ending_explain(&visit.ending, remote.name, error);
    }
    return true;
}

static int64_t remote_now_ms(void *context)
{
    return (int64_t)uv_now(((struct remote *)context)->loop);
}

static void poll_session(uv_timer_t *timer)
{
    session_poll(timer->data);
}

bool playing_list_rooms(const char *address, const struct options *options, struct buffer *rooms,
                        struct error *error)
{
    static const struct session_handler handler = {dial_remote, remote_now_ms};
    uv_loop_t loop;
    struct remote remote;
    if (!remote_open(&remote, &loop, address, options, error))
        return false;
    int status = uv_loop_init(&loop);
    if (status < 0)
        return error_failure(error, "cannot start an event loop: %s", uv_strerror(status));

    struct session session;
    uv_timer_t timer = {.data = &session};
    uv_timer_init(&loop, &timer);
    uv_timer_start(&timer, poll_session, PING_INTERVAL_MS, PING_INTERVAL_MS);
    session_open(&session,
                 &(struct session_request){INTENT_BROWSE, .handler = &handler, .context = &remote});
    while (session.state == SESSION_OPENING)
        uv_run(&loop, UV_RUN_ONCE);

    bool listed = session.state == SESSION_LISTED;
    if (listed)
        buffer_append(rooms, session.rooms.bytes, session.rooms.size);
    else if (!*remote.code && was_refused_code(&session.ending))
        error_set(error, true, "%s needs a join code; give it with --code", remote.name);
    else
        ending_explain(&session.ending, remote.name, error);
    session_close(&session);
    uv_close((uv_handle_t *)&timer, NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return listed;
}
