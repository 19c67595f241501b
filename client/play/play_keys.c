#include "client/play/play_state.h"

#define ONLY(action) (1U << (action))

enum {
    STEERING = ONLY(ACTION_UP) | ONLY(ACTION_LEFT) | ONLY(ACTION_RIGHT) | ONLY(ACTION_DOWN),
    SPEEDS = ONLY(ACTION_FASTER) | ONLY(ACTION_SLOWER),
    /* Sent even when they seem not to apply, since the roster may be a key behind. */
    HARMLESS = SPEEDS | ONLY(ACTION_AUTOPILOT),
};

static bool is_solo(const struct mirror *mirror)
{
    return mirror->has_world && mirror->world.rules.family == FAMILY_CLASSIC;
}

static bool has_living_snake(const struct party *party)
{
    const struct mirror *mirror = &party->sessions[0].mirror;
    for (int player = 0; player < party->count; player++) {
        int snake = session_snake(&party->sessions[player]);
        if (mirror->has_world && snake != NO_SNAKE && snake_set_has(mirror->world.alive, snake))
            return true;
    }
    return false;
}

action_set play_actions(struct play *play)
{
    const struct session *session = play_session(play);
    bool local = play->venue->kind == VENUE_LOCAL, solo = is_solo(&session->mirror);
    action_set actions = ONLY(ACTION_QUIT) | ONLY(ACTION_ROUTES) | ONLY(ACTION_ZOOM);
    actions |= local ? ONLY(ACTION_PAUSE) | ONLY(ACTION_RETRY) : ONLY(ACTION_CHAT);
    actions |= play->venue->kind == VENUE_REMOTE ? ONLY(ACTION_ROOMS) : 0;
    actions |= solo ? (local ? SPEEDS : 0) : ONLY(ACTION_WATCH_NEXT);
    if (session_snake(session) != NO_SNAKE)
        actions |= STEERING | ONLY(ACTION_AUTOPILOT);
    if (session->mirror.roster.flags & ROSTER_NO_AUTOPILOT)
        actions &= ~ONLY(ACTION_AUTOPILOT);
    return actions;
}

action_set play_actions_now(struct play *play)
{
    const struct session *session = play_session(play);
    const struct roster *roster = &session->mirror.roster;
    bool in_round = roster->phase == PHASE_COUNTDOWN || roster->phase == PHASE_PLAYING;
    action_set actions = play_actions(play);
    if (!session_player_is(session, PLAYER_AUTOPILOT))
        actions &= ~(action_set)SPEEDS;
    if (roster->phase == PHASE_LOBBY)
        actions &= ~(ONLY(ACTION_ROUTES) | ONLY(ACTION_ZOOM));
    if (roster->phase == PHASE_LOBBY || roster->phase == PHASE_MATCH_OVER)
        actions &= ~ONLY(ACTION_PAUSE);
    /* The list is reached by leaving, which would cost a player their score. */
    if (session_snake(session) != NO_SNAKE && (in_round || roster->phase == PHASE_ROUND_OVER))
        actions &= ~ONLY(ACTION_ROOMS);
    if (!in_round)
        return actions & ~(STEERING | SPEEDS | ONLY(ACTION_AUTOPILOT) | ONLY(ACTION_WATCH_NEXT));
    if (!has_living_snake(&play->party))
        return actions & ~(action_set)STEERING;
    /* A finger that slips while steering must not throw a match away. */
    if (!is_solo(&session->mirror) && !(roster->flags & ROSTER_PAUSED))
        actions &= ~ONLY(ACTION_RETRY);
    return actions & ~ONLY(ACTION_WATCH_NEXT);
}

void play_pause(struct screen *screen)
{
    struct play *play = CONTAINER_OF(screen, struct play, screen);
    struct session *session = play_session(play);
    if ((play_actions_now(play) & ONLY(ACTION_PAUSE)) &&
        !(session->mirror.roster.flags & (ROSTER_PAUSED | ROSTER_AWAITING_TURN)))
        session_ask(session, MESSAGE_PAUSE, true);
}

static void type_chat(struct play *play, int key)
{
    if (key == KEY_RETURN)
        session_say(play_session(play), play->chat.text);
    if (key == KEY_RETURN || key == KEY_ESCAPE)
        play->screen.typing = false;
    else
        field_key(&play->chat, key);
}

static void act(struct play *play, int player, enum action action)
{
    struct session *session = &play->party.sessions[player];
    switch (action) {
    case ACTION_PAUSE:
        session_ask(session, MESSAGE_PAUSE, true);
        break;
    case ACTION_AUTOPILOT:
        session_ask(session, MESSAGE_AUTOPILOT, !session_player_is(session, PLAYER_AUTOPILOT));
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        session_ask(session, action == ACTION_FASTER ? MESSAGE_FASTER : MESSAGE_SLOWER, false);
        break;
    case ACTION_RETRY:
        session_ask(session, MESSAGE_RETRY, false);
        break;
    case ACTION_CHAT:
        play->chat = (struct field){.columns_max = CHAT_COLUMNS_MAX};
        play->screen.typing = true;
        break;
    case ACTION_ROOMS:
        play_leave(play, VISIT_WANTS_LIST);
        break;
    default:
        game_view_act(&play->view, &session->mirror, action);
    }
}

static void take_escape(struct play *play)
{
    const struct session *session = play_session(play);
    bool is_over = session->mirror.roster.phase == PHASE_MATCH_OVER;
    if (session->state == SESSION_OPENING || (is_over && play->venue->kind == VENUE_LOCAL)) {
        play_leave(play, VISIT_LEFT);
        return;
    }
    play->asks_to_leave = true;
    play_pause(&play->screen);
}

void play_take_key(struct screen *screen, int key)
{
    struct play *play = CONTAINER_OF(screen, struct play, screen);
    struct party *party = &play->party;
    enum action action = preferences_action(play->preferences, key);
    bool paused = play_session(play)->mirror.roster.flags & ROSTER_PAUSED;
    int player = party->count > 1 && preferences_is_second_player(play->preferences, key);
    bool was_asked = play->asks_to_leave;
    play->asks_to_leave = false;

    if (screen->typing) {
        type_chat(play, key);
    } else if (action == ACTION_QUIT || (was_asked && key == KEY_RETURN)) {
        play_leave(play, VISIT_LEFT);
    } else if (action <= ACTION_DOWN) {
        if (paused)
            session_ask(play_session(play), MESSAGE_PAUSE, false);
        party_steer(party, player, (enum direction)action);
    } else if (was_asked || (paused && action != ACTION_RETRY)) {
        session_ask(play_session(play), MESSAGE_PAUSE, false);
    } else if (key == KEY_ESCAPE) {
        take_escape(play);
    } else if ((play_actions_now(play) | (play_actions(play) & HARMLESS)) & ONLY(action)) {
        act(play, player, action);
    } else if (key == KEY_RETURN) {
        for (int each = 0; each < party->count; each++)
            session_ask(&party->sessions[each], MESSAGE_READY, false);
    }
}
