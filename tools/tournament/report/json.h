/* Standings as JSON, for scripts and for the page. */
#pragma once

#include <jansson.h>

#include "tools/tournament/stats/standings.h"

/* Enough for every rating and time, once rounded, to print as it was rounded. */
#define STANDINGS_JSON_FLAGS JSON_REAL_PRECISION(12)

/* A new reference. */
json_t *standings_json(const struct standings *standings);
