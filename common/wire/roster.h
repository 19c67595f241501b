/* Who is in a match and how it stands: all that a view needs beside the world. */
#pragma once

#include "common/base/text.h"
#include "common/game/world.h"
#include "common/wire/bytes.h"

enum phase {
    PHASE_LOBBY,     /* waiting for people to be ready */
    PHASE_COUNTDOWN, /* the round is set up, and takes first directions */
    PHASE_PLAYING,
    PHASE_ROUND_OVER,
    PHASE_MATCH_OVER, /* the podium, until people are ready for a rematch */
    PHASE_COUNT,
};

enum player_kind {
    PLAYER_NONE,
    PLAYER_PERSON,
    PLAYER_BOT,
    PLAYER_KIND_COUNT
};

enum {
    PLAYER_READY = 1 << 0,
    PLAYER_AUTOPILOT = 1 << 1, /* handed the snake to a bot */
    PLAYER_AWAY = 1 << 2,      /* lost the connection; a bot drives meanwhile */
    PLAYER_WAITING = 1 << 3,   /* has the seat, but no snake until the rules allow a spawn */
    PLAYER_ASSISTED = 1 << 4,  /* used the autopilot at some time in this round */
};

enum {
    ROSTER_PAUSED = 1 << 0,
    ROSTER_FAST_FORWARD = 1 << 1,  /* all the people are out */
    ROSTER_AWAITING_TURN = 1 << 2, /* a solo game stands still until it is given a direction */
    ROSTER_NO_AUTOPILOT = 1 << 3,  /* the host forbids it */
    ROSTER_FILL_PROMISED = 1 << 4, /* the solo autopilot is sure to fill this board */
};

struct player {
    char name[NAME_SIZE];
    int kind; /* enum player_kind */
    int flags;
    int rounds_won;
};

struct roster {
    int phase; /* enum phase */
    int flags;
    int phase_left_ms; /* as of sending; 0 if the phase has no deadline */
    int tick_us;
    int round; /* from 1 */
    int rounds_to_win;
    int teams; /* player n is on team n % teams; 0 for everyone alone */
    int watchers;
    char map[NAME_SIZE];
    int slots;
    struct player players[SNAKES_MAX]; /* player n steers snake n */
};

/* Appends a FRAME_ROSTER. */
void roster_encode(struct buffer *out, const struct roster *roster);
bool roster_decode(struct reader *body, struct roster *roster);
