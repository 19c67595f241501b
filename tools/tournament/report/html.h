/* One self-contained page: standings, a plot of the ratings, the crosstable and playable games. */
#pragma once

#include "tools/cli/options.h"
#include "tools/tournament/stats/standings.h"

enum {
    HTML_DEFAULT_GAMES_MAX = 40
};

/* Writes the file that --html names, with each --game or else a loss of each bot, best first. */
bool html_report(const struct options *options, const struct standings *standings,
                 char *const *paths, int path_count, struct error *error);
