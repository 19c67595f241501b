/* A classic game written down as one JSON object: its seed, start, foods and moves. */
#pragma once

#include "common/base/buffer.h"
#include "common/game/world.h"

/* Zeroed or used, it is ready to start. */
struct trace {
    struct buffer text;  /* up to the latest food */
    struct buffer moves; /* which come last */
};

/* Each takes the world as it is afterwards. */
void trace_start(struct trace *trace, uint64_t seed, const struct world *world);
void trace_move(struct trace *trace, enum direction move, bool ate, const struct world *world);

/* Ends the game. The text has no newline, and lasts until the next start. */
const char *trace_finish(struct trace *trace);

void trace_free(struct trace *trace);
