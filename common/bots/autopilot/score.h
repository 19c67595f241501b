/* What a route is likely to cost, in steps: its own, and those that the body it leaves will add to
 * later routes. Only differences between routes from one position mean anything.
 *
 * It uses no more than IEEE 754 arithmetic, so that every machine ranks routes alike. */
#pragma once

#include "common/bots/autopilot/flood.h"
#include "common/bots/autopilot/shape.h"

enum {
    SCORER_MEMORY = 1024
};

struct scorer {
    struct shape shape;
    struct flood flood;
    struct reach reach_weights;
    /* A search proposes many routes again and again. */
    struct {
        uint64_t route_hash;
        double cost;
    } memory[SCORER_MEMORY];
};

void scorer_open(struct scorer *scorer, const struct trail *trail);
void scorer_close(struct scorer *scorer);

/* Call it when the trail holds a new body, and no steps yet. */
void scorer_begin(struct scorer *scorer, const struct trail *trail);

/* The two parts of the cost of the trail's steps, once the snake has grown. The second is slow to
 * work out, and never negative. */
double scorer_near_cost(const struct scorer *scorer, const struct trail *trail);
double scorer_far_cost(struct scorer *scorer, const struct trail *trail);
