/* Why a session ended, in words: the cause, then what to try. */
#pragma once

#include "client/session/session.h"
#include "common/base/error.h"

/* `server` is its address as the user knows it. Returns false. */
bool ending_explain(const struct session_ending *ending, const char *server, struct error *error);
