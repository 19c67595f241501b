#include "client/session/session.h"

enum {
    HEALTHY_TURNS = 100,
    ROUND_TRIP_MS_MAX = 60000,
};

static int64_t now_ms(const struct session *session)
{
    return session->handler->now_ms(session->context);
}

static void announce(struct session *session, enum mirror_change change, const struct turn *turn)
{
    if (session->handler->on_change)
        session->handler->on_change(session->context, session, change, turn);
}

static void hang_up(struct session *session)
{
    if (session->link)
        link_close(session->link);
    session->link = NULL;
}

static void finish(struct session *session, enum link_end end)
{
    hang_up(session);
    session->ending.end = end;
    session->state = SESSION_ENDED;
}

static void ping(struct session *session)
{
    struct ping ping = {(uint64_t)now_ms(session), session->link->received_bytes};
    if (!session->in_process)
        message_send(session->link, &(struct message){MESSAGE_PING, .ping = ping});
}

static void note_pong(struct session *session, const struct ping *pong)
{
    uint64_t round_trip_ms = (uint64_t)now_ms(session) - pong->stamp;
    if (round_trip_ms <= ROUND_TRIP_MS_MAX)
        prediction_note_round_trip(&session->prediction, (int)round_trip_ms);
}

static void note_welcome(struct session *session, const struct welcome *welcome)
{
    session->state = SESSION_JOINED;
    session->ending.was_joined = true;
    session->welcome = *welcome;
    memcpy(session->hello.token, welcome->token, TOKEN_BYTES);
    ping(session);
}

static void note_fault(struct session *session)
{
    session->healthy_turns = 0;
    if (++session->faults > SESSION_FAULTS_MAX)
        finish(session, LINK_GARBAGE);
    else
        session_ask(session, MESSAGE_RESYNC, false);
}

static void take_message(struct session *session, const struct message *message)
{
    bool browsing = session->hello.intent == INTENT_BROWSE;
    if (message->type == MESSAGE_GOODBYE) {
        session->ending.goodbye = message->goodbye;
        finish(session, LINK_LOST);
    } else if (message->type == MESSAGE_WELCOME && !browsing && session->state != SESSION_JOINED) {
        note_welcome(session, &message->welcome);
    } else if (message->type == MESSAGE_SEAT) {
        session->seat = message->snake;
    } else if (message->type == MESSAGE_PONG) {
        note_pong(session, &message->ping);
    } else if (message->type == MESSAGE_CHAT && session->handler->on_chat) {
        session->handler->on_chat(session->context, session, &message->chat);
    } else if (message->type == MESSAGE_ROOM && session_room_count(session) < SESSION_ROOMS_MAX) {
        buffer_append(&session->rooms, &message->room, sizeof message->room);
    } else if (message->type == MESSAGE_ROOMS_END && browsing) {
        hang_up(session);
        session->state = SESSION_LISTED;
    }
}

static bool is_running(const struct roster *roster)
{
    return roster->phase == PHASE_PLAYING &&
           !(roster->flags & (ROSTER_PAUSED | ROSTER_AWAITING_TURN));
}

/* The player's snake if the world has it, else NO_SNAKE. */
static int snake_in_world(const struct session *session)
{
    int snake = session_snake(session);
    return session->mirror.has_world && snake < session->mirror.world.slots ? snake : NO_SNAKE;
}

static enum mirror_change take_stream(struct session *session, struct frame frame,
                                      struct turn *turn)
{
    struct mirror *mirror = &session->mirror;
    bool was_running = is_running(&mirror->roster);
    enum mirror_change change = mirror_feed(mirror, frame, turn);
    if (change == MIRROR_ROSTER)
        session->phase_ends_ms = now_ms(session) + mirror->roster.phase_left_ms;
    if (change == MIRROR_KEYFRAME || (change == MIRROR_ROSTER && !was_running))
        prediction_restart(&session->prediction, now_ms(session));
    if (change == MIRROR_DRIFTED || change == MIRROR_INVALID)
        note_fault(session);
    if (change == MIRROR_TURN) {
        prediction_note_turn(&session->prediction, &mirror->world, snake_in_world(session),
                             mirror->roster.tick_us, now_ms(session));
        if (session->faults > 0 && ++session->healthy_turns == HEALTHY_TURNS)
            session->faults = 0;
    }
    return change;
}

static void on_frame(void *context, struct frame frame)
{
    struct session *session = context;
    struct message message;
    struct turn turn;
    enum mirror_change change = MIRROR_UNCHANGED;
    if (frame.type < FRAME_SESSION_FIRST)
        change = take_stream(session, frame, &turn);
    else if (message_decode(frame, &message))
        take_message(session, &message);
    else
        note_fault(session);
    /* Until then the deadline stands, however much a server talks without answering. */
    if (session->state == SESSION_JOINED)
        session->silent_beats = 0;
    announce(session, change, &turn);
}

static void on_end(void *context, enum link_end end)
{
    struct session *session = context;
    if (!session->ending.was_joined || session->in_process || end == LINK_WRONG_CODE ||
        end == LINK_GARBAGE) {
        finish(session, end);
    } else {
        hang_up(session);
        if (session->state == SESSION_JOINED)
            session->lost_ms = now_ms(session);
        session->state = SESSION_RECONNECTING;
        /* The first attempt waits a little too, lest a server that hangs up be hammered. */
        bool first = session->lost_ms == now_ms(session);
        session->due_ms = now_ms(session) + (first ? SESSION_REDIAL_MS / 10 : SESSION_REDIAL_MS);
    }
    announce(session, MIRROR_UNCHANGED, NULL);
}

static void dial(struct session *session)
{
    static const struct link_handler handler = {on_frame, on_end};
    session->link = session->handler->dial(session->context);
    session->silent_beats = 0;
    session->due_ms = now_ms(session) + PING_INTERVAL_MS;
    session->mirror.keyframe.size = 0; /* the last link may have been cut in the middle of one */
    link_set_handler(session->link, &handler, session);
    message_send(session->link, &(struct message){MESSAGE_HELLO, .hello = session->hello});
}

void session_open(struct session *session, const struct session_request *request)
{
    *session = (struct session){
        .ending.goodbye.reason = GOODBYE_REASON_COUNT,
        .handler = request->handler,
        .context = request->context,
        .hello = {.version = PROTOCOL_VERSION, .intent = (int)request->intent},
        .in_process = request->in_process,
        .seat = NO_SNAKE,
    };
    text_name(session->hello.name, request->name ? request->name : "", "");
    text_name(session->hello.room, request->room ? request->room : "", "");
    dial(session);
}

void session_close(struct session *session)
{
    session_ask(session, MESSAGE_BYE, false);
    finish(session, LINK_LOST);
    mirror_free(&session->mirror);
    buffer_free(&session->rooms);
}

int64_t session_due_ms(const struct session *session)
{
    bool is_over = session->state == SESSION_ENDED || session->state == SESSION_LISTED;
    return is_over || session->in_process ? INT64_MAX : session->due_ms;
}

/* Silence is counted in beats rather than time, so that a client that was itself suspended does
 * not blame the server. */
static void beat(struct session *session)
{
    int beats_max = session->state == SESSION_OPENING
                        ? SESSION_OPENING_SECONDS * 1000 / PING_INTERVAL_MS
                        : SESSION_SILENT_PINGS_MAX;
    session->due_ms = now_ms(session) + PING_INTERVAL_MS;
    if (++session->silent_beats > beats_max)
        on_end(session, LINK_TIMED_OUT);
    else if (session->state == SESSION_JOINED)
        ping(session);
}

void session_poll(struct session *session)
{
    if (now_ms(session) < session_due_ms(session))
        return;
    if (session->link) {
        beat(session);
    } else if (now_ms(session) - session->lost_ms < RESUME_SECONDS * 1000) {
        dial(session);
    } else {
        finish(session, LINK_LOST);
        announce(session, MIRROR_UNCHANGED, NULL);
    }
}

int session_snake(const struct session *session)
{
    return session->seat < session->mirror.roster.slots ? session->seat : NO_SNAKE;
}

bool session_player_is(const struct session *session, int flags)
{
    int snake = session_snake(session);
    return snake != NO_SNAKE && (session->mirror.roster.players[snake].flags & flags);
}

int session_phase_left_ms(const struct session *session)
{
    const struct roster *roster = &session->mirror.roster;
    if (roster->phase_left_ms == 0 || (roster->flags & ROSTER_PAUSED))
        return roster->phase_left_ms;
    int64_t left_ms = session->phase_ends_ms - now_ms(session);
    return left_ms > 1 ? (int)left_ms : 1;
}

static void send_if_joined(struct session *session, const struct message *message)
{
    if (session->state == SESSION_JOINED)
        message_send(session->link, message);
}

void session_steer(struct session *session, enum direction direction)
{
    struct steering turn = {(int)direction, 0};
    int snake = snake_in_world(session);
    if (snake != NO_SNAKE && is_running(&session->mirror.roster))
        turn.tick =
            prediction_steer(&session->prediction, &session->mirror.world, snake, direction);
    send_if_joined(session, &(struct message){MESSAGE_TURN, .turn = turn});
}

void session_ask(struct session *session, enum message_type request, bool on)
{
    send_if_joined(session, &(struct message){request, .on = on});
}

void session_say(struct session *session, const char *text)
{
    struct message message = {.type = MESSAGE_SAY};
    if (text_clean(message.chat.text, CHAT_SIZE, text + strspn(text, " "), CHAT_COLUMNS_MAX) > 0)
        send_if_joined(session, &message);
}

int64_t session_guess(struct session *session, struct guess *guess)
{
    const struct mirror *mirror = &session->mirror;
    *guess = (struct guess){.snake = snake_in_world(session)};
    if (session->state != SESSION_JOINED || guess->snake == NO_SNAKE ||
        !is_running(&mirror->roster) || !snake_set_has(mirror->world.alive, guess->snake) ||
        session_player_is(session, PLAYER_AUTOPILOT | PLAYER_WAITING))
        return INT64_MAX;
    return prediction_guess(&session->prediction, &mirror->world, mirror->roster.tick_us,
                            now_ms(session), guess);
}
