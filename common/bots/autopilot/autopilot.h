/* The autopilot of the classic game: it fills the board, in as few steps as it can.
 *
 * It may be started on any snake at any time, and notices by itself if a move of its own was not
 * played. It answers NO_DIRECTION once it has eaten all that it safely can: the caller then ends
 * the game or hands it back. It reads no clock, so its games repeat on every machine.
 * Under other rules it plays as the bot `normal` does. */
#pragma once

#include "common/bots/bot.h"

enum {
    AUTOPILOT_EFFORT_MIN = 1,
    AUTOPILOT_EFFORT_DEFAULT = 5,
    AUTOPILOT_EFFORT_MAX = 9,
};

extern const struct bot_type bot_autopilot;

/* Whether it fills every free cell of this grid from any start, wherever the food appears. */
bool autopilot_promises_full_board(const struct grid *grid);
