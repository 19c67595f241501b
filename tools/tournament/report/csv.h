/* Standings for a spreadsheet: a row of headings, then a row a bot (RFC 4180). */
#pragma once

#include <stdio.h>

#include "tools/tournament/stats/standings.h"

void csv_report(FILE *out, const struct standings *standings);
