#include "client/play/play_screen.h"

#include <stdio.h>

#include "client/play/play_state.h"
#include "client/terminal/dialog.h"
#include "common/base/alloc.h"

enum {
    FRAME_MS = 16, /* quicker ticks than this share a frame */
    STATUS_SIZE = 32,
};

static struct link *dial(void *context)
{
    const struct venue *venue = ((struct play *)context)->venue;
    return venue->dial(venue->context);
}

static int64_t now_ms(void *context)
{
    return terminal_now_ms(((struct play *)context)->terminal);
}

static void set_alarm(struct play *play)
{
    int64_t due_ms = party_due_ms(&play->party);
    if (play->frame_due_ms < due_ms)
        due_ms = play->frame_due_ms;
    int64_t left_ms = due_ms - now_ms(play);
    terminal_alarm(play->terminal, due_ms == INT64_MAX ? -1 : left_ms < 0 ? 0 : (int)left_ms);
}

static void want_frame_by(struct play *play, int64_t due_ms)
{
    if (due_ms < play->frame_due_ms)
        play->frame_due_ms = due_ms;
}

static void on_alarm(struct screen *screen)
{
    struct play *play = CONTAINER_OF(screen, struct play, screen);
    play->frame_due_ms = INT64_MAX;
    party_poll(&play->party);
    set_alarm(play);
}

static void on_change(void *context, const struct session *session, enum mirror_change change,
                      const struct turn *turn)
{
    struct play *play = context;
    if (session->state == SESSION_ENDED) {
        play->visit->ending = session->ending;
        play_leave(play, VISIT_ENDED);
        return;
    }
    if (session->state == SESSION_JOINED && !play->was_welcomed) {
        play->was_welcomed = true;
        memcpy(play->visit->room, session->welcome.room, NAME_SIZE);
        if (play->venue->on_welcome)
            play->venue->on_welcome(play->venue->context);
    }
    if (session == play_session(play)) {
        game_view_note(&play->view, &session->mirror, change, turn);
        if (play->venue->kind == VENUE_LOCAL && !play->visit->watches)
            solo_record_note(&play->record, &session->mirror, change);
    }
    bool is_rapid = change == MIRROR_TURN && session->mirror.roster.tick_us < FRAME_MS * 1000;
    if (is_rapid && now_ms(play) < play->drawn_ms + FRAME_MS)
        want_frame_by(play, play->drawn_ms + FRAME_MS);
    else
        terminal_redraw(play->terminal);
    set_alarm(play);
}

static void on_chat(void *context, const struct session *session, const struct chat *chat)
{
    struct play *play = context;
    const struct roster *roster = &session->mirror.roster;
    int speaker = NO_SNAKE;
    for (int slot = 0; slot < roster->slots && *chat->name; slot++) {
        if (strcmp(roster->players[slot].name, chat->name) == 0)
            speaker = slot;
    }
    if (session == play_session(play))
        feed_add(&play->view.feed, *chat->name ? NEWS_CHAT : NEWS_NOTICE, speaker, chat->name,
                 chat->text);
}

static const char *prompt_of(struct play *play)
{
    const struct session *session = play_session(play);
    if (play->venue->kind == VENUE_LOCAL)
        return "Enter to play again";
    if (session_snake(session) == NO_SNAKE)
        return play->visit->watches ? "Watching; Enter asks for a seat"
                                    : "Watching until a seat is free";
    if (session_player_is(session, PLAYER_READY))
        return "Ready; waiting for the others";
    return session->mirror.roster.phase == PHASE_LOBBY ? "Press Enter when you are ready"
                                                       : "Enter for a rematch";
}

static const char *status_of(struct play *play, char text[STATUS_SIZE])
{
    int ping_ms = prediction_ping_ms(&play_session(play)->prediction);
    snprintf(text, STATUS_SIZE, "ping %d ms", ping_ms);
    if (play->record.failed)
        return "best score not saved";
    return ping_ms >= 0 ? text : NULL;
}

static void draw_game(struct play *play, const struct canvas *canvas)
{
    char status[STATUS_SIZE];
    struct game_scene scene = {
        .best_score = play->record.best,
        .status = status_of(play, status),
        .hints = legend_hints(&play->legend, play->preferences, play_actions_now(play),
                              play->party.wanted),
        .prompt = prompt_of(play),
        .room = play_session(play)->welcome.room,
        .invitation = play->venue->invitation,
        .reach = play->venue->reach,
        .typed = play->screen.typing ? &play->chat : NULL,
    };
    play->frame_due_ms = party_set_scene(&play->party, &scene);
    if (scene.phase_left_ms > 1 && !(scene.mirror->roster.flags & ROSTER_PAUSED))
        want_frame_by(play, play->drawn_ms + (scene.phase_left_ms - 1) % 1000 + 1);
    /* A local game passes through its lobby in an instant. */
    if (play->venue->kind != VENUE_LOCAL || scene.mirror->roster.phase != PHASE_LOBBY)
        game_view_draw(&play->view, &scene, canvas);
}

static void draw_question(const struct play *play, const struct canvas *canvas)
{
    static const struct hint hints[] = {{"Enter", "leave"}, {"Esc", "stay"}, {0}};
    char *text = play->venue->invitation
                     ? xformat("Leaving ends it for everyone. Friends join with\n%s",
                               play->venue->invitation)
                     : xstrdup(play->venue->kind == VENUE_LOCAL ? "That ends it."
                                                                : "You give up your place in it.");
    dialog_draw(canvas, (struct dialog){"Leave the game?", text, 0, hints});
    free(text);
}

static void draw_waiting(struct play *play, const struct canvas *canvas)
{
    static const struct hint hints[] = {{"Ctrl-C", "give up"}, {0}};
    const struct session *lost = party_find(&play->party, SESSION_RECONNECTING);
    char text[CANVAS_TEXT_SIZE];
    if (lost) {
        int left = RESUME_SECONDS - (int)((play->drawn_ms - lost->lost_ms) / 1000);
        snprintf(text, sizeof text, "Reconnecting to %s for %d s more…", play->venue->name,
                 max_int(left, 0));
        dialog_draw(canvas, (struct dialog){"Connection lost", text, 0, hints});
    } else if (play_session(play)->state == SESSION_OPENING && play->venue->kind == VENUE_REMOTE) {
        snprintf(text, sizeof text, "Connecting to %s…", play->venue->name);
        dialog_draw(canvas, (struct dialog){"hopsnake", text, 0, hints});
    }
}

static void draw(struct screen *screen, const struct canvas *canvas)
{
    struct play *play = CONTAINER_OF(screen, struct play, screen);
    play->drawn_ms = now_ms(play);
    draw_game(play, canvas);
    if (play->asks_to_leave)
        draw_question(play, canvas);
    else
        draw_waiting(play, canvas);
    set_alarm(play);
}

static const struct hint *help(struct screen *screen)
{
    struct play *play = CONTAINER_OF(screen, struct play, screen);
    return legend_help(&play->legend, play->preferences, play_actions(play), play->party.wanted);
}

bool play_screen_run(struct terminal *terminal, const struct play_request *request,
                     struct visit *visit, struct error *error)
{
    static const struct screen_type type = {
        GAME_VIEW_WIDTH_MIN, GAME_VIEW_HEIGHT_MIN, draw, play_take_key, on_alarm, help, play_pause};
    static const struct session_handler handler = {dial, now_ms, on_change, on_chat};
    struct play play = {{&type}, terminal, request->venue, request->preferences, visit};
    party_open(&play.party, visit->watches ? 1 : request->players,
               &(struct session_request){
                   .intent = visit->watches ? INTENT_WATCH : INTENT_PLAY,
                   .name = request->preferences->name,
                   .room = visit->room,
                   .in_process = request->venue->kind != VENUE_REMOTE,
                   .handler = &handler,
                   .context = &play,
               });
    if (!terminal_run(terminal, &play.screen))
        visit->result = VISIT_LEFT;
    party_close(&play.party);
    game_view_free(&play.view);
    solo_record_flush(&play.record);
    if (play.record.failed)
        *error = play.record.error;
    return !play.record.failed;
}
