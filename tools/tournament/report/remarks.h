/* What the standings say in sentences, the same in the terminal and on the page. Each function
 * appends whole lines, or nothing. */
#pragma once

#include "tools/tournament/stats/standings.h"

/* How many games of what. */
void remarks_title(struct buffer *out, const struct standings *standings);

/* Missing and repeated shards, and games not played. */
void remarks_gaps(struct buffer *out, const struct standings *standings);

/* Who is shown to be stronger or is too close to call, a test's verdict, and who kept failing. */
void remarks_conclusions(struct buffer *out, const struct standings *standings);
