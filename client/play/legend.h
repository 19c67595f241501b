/* The keys of a game as the user has bound them, in words: all for `?`, a few for the bottom row.
 */
#pragma once

#include "client/preferences.h"
#include "client/terminal/canvas.h"

enum {
    LEGEND_ROWS_MAX = ACTION_COUNT + 6,
    LEGEND_KEYS_SIZE = KEYS_PER_ACTION * (4 * KEY_NAME_SIZE + 2),
};

/* Bit n stands for action n. */
typedef unsigned action_set;

/* Holds the text of the list that it last returned. */
struct legend {
    struct hint rows[LEGEND_ROWS_MAX];
    char keys[LEGEND_ROWS_MAX][LEGEND_KEYS_SIZE];
    int count;
};

/* Steering stands or falls with ACTION_UP. */
const struct hint *legend_help(struct legend *legend, const struct preferences *preferences,
                               action_set actions, int players);
const struct hint *legend_hints(struct legend *legend, const struct preferences *preferences,
                                action_set actions, int players);
