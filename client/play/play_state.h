/* What the parts of the play screen share. Only they include this. */
#pragma once

#include "client/play/legend.h"
#include "client/play/party.h"
#include "client/play/play_screen.h"
#include "client/play/solo_record.h"
#include "client/terminal/field.h"
#include "client/view/game_view.h"

struct play {
    struct screen screen; /* which is typing while a chat message is */
    struct terminal *terminal;
    const struct venue *venue;
    const struct preferences *preferences;
    struct visit *visit;
    struct party party;
    struct game_view view;
    struct solo_record record;
    struct legend legend;
    struct field chat;
    bool asks_to_leave;
    bool was_welcomed;
    int64_t drawn_ms;
    int64_t frame_due_ms; /* when the picture will be out of date by itself */
};

static inline struct session *play_session(struct play *play)
{
    return &play->party.sessions[0];
}

static inline void play_leave(struct play *play, enum visit_result result)
{
    play->visit->result = result;
    terminal_leave(play->terminal);
}

/* In play_keys.c. */
void play_take_key(struct screen *screen, int key);
void play_pause(struct screen *screen);

/* What the keys can do in this game, and what they can do just now. */
action_set play_actions(struct play *play);
action_set play_actions_now(struct play *play);
