/* A study as plain text or JSON, for pipes and files. Both append. */
#pragma once

#include "client/explorer/study.h"

void printout_text(const struct study *study, struct buffer *text);
void printout_json(const struct study *study, bool with_table, struct buffer *text);
