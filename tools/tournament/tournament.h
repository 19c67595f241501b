/* A tournament from its options to its last stored game. */
#pragma once

#include "tools/cli/options.h"
#include "tools/tournament/plan.h"
#include "tools/tournament/store/manifest.h"

enum {
    TOURNAMENT_GAMES_DEFAULT = 240,
    TOURNAMENT_SEEDS_DEFAULT = 5, /* at least, or a large field would be ranked on one maze */
    SPRT_GAMES_DEFAULT = 20000,
    SPRT_ELO_DEFAULT = 20,
};

/* What the stages of a run share. The jobs only read it. */
struct tournament {
    const struct options *options;
    struct setup setup;
    int move_ms;
    struct manifest manifest; /* a bot with a problem is absent from this run */
    struct plan plan;
};

/* Plays the games that the result file lacks, and says on standard error which bots it leaves out.
 * On success `path` is that file's, to be freed. */
bool tournament_run(const struct options *options, char **path, struct error *error);
