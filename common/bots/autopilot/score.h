/* What a position just after a meal is likely to cost, in steps. Only differences matter. */
#pragma once

#include "common/bots/autopilot/trail.h"

struct scorer {
    int32_t *gates; /* a copy of the trail's opening times, shut behind the flood */
    struct scorer_visit *queue;
};

void scorer_open(struct scorer *scorer, const struct grid *grid);
void scorer_close(struct scorer *scorer);

/* The board must not be full. */
double score_position(struct scorer *scorer, const struct trail *trail);
