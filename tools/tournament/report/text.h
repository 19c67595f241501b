/* Standings for the terminal. */
#pragma once

#include <stdio.h>

#include "tools/tournament/stats/standings.h"

enum {
    TEXT_CROSSTABLE_BOTS_MAX = 40
};

void text_report(FILE *out, const struct standings *standings);

/* Appends the command that shows a game. */
void text_replay_command(struct buffer *out, struct game_source source);
