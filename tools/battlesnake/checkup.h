/* Plays a bot for a few seconds, and notes what it gets wrong and how fast it is. */
#pragma once

#include "server/seats/spec.h"

enum {
    CHECKUP_GAMES = 2, /* so that one process must go from one game to the next */
    CHECKUP_TURNS_MAX = 100,
};

/* Why it never answered. */
enum silence {
    SILENCE_NONE,
    SILENCE_UNFLUSHED,
    SILENCE_NO_NEWLINE,
    SILENCE_UNEXPLAINED,
};

struct checkup {
    enum silence silence;
    struct {
        bool seen;
        char detail[ERROR_TEXT_SIZE]; /* of the first */
    } faults[FAULT_COUNT];
    int moves, timeouts;
    int blunders;   /* moves into a wall or a snake, when another way was open */
    int startup_ms; /* of a program, until its first answer */
    int times_us[CHECKUP_GAMES * CHECKUP_TURNS_MAX]; /* sorted; start-up is left out */
    int time_count;
};

/* Plays one game of each setup. Fails only for reasons that are not the bot's. */
bool checkup_run(struct checkup *checkup, const struct bot_spec *spec,
                 const struct setup setups[CHECKUP_GAMES], uint64_t seed, int move_ms,
                 struct error *error);
