/* The screen that plays a replay: pause, step both ways, seek, speed, and jump to a death. */
#pragma once

#include "client/preferences.h"
#include "client/terminal/terminal.h"
#include "common/wire/replay.h"

/* Shows it until the user leaves. Fails only for a replay with nothing to show. */
bool viewer_run(struct terminal *terminal, const struct preferences *preferences,
                struct replay replay, struct error *error);
