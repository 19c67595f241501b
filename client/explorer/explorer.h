/* The maze explorer: a routing table on screen, to watch being built and to edit. */
#pragma once

#include "client/explorer/study.h"
#include "client/terminal/terminal.h"

/* Runs until the user leaves. False if the maze cannot be opened; the terminal stays open. */
bool explorer_run(struct terminal *terminal, const struct study_request *request,
                  struct error *error);
