/* How little the body is in the way: the cheap half of a route's score.
 *
 * A body cell does least harm beside other body, beside a wall and far from the centre. Each such
 * merit counts for every step that it has left, so the older of two neighbours decides. */
#pragma once

#include "common/bots/autopilot/trail.h"

/* What each merit is worth, for each step that it lasts. */
struct shape_weights {
    double body, wall, remoteness;
};

struct shape {
    struct shape_site *sites; /* by cell */
    struct shape_weights weights;
    double *old_merits; /* by place in the trail: what the body has left once its tail is there */
};

void shape_open(struct shape *shape, const struct trail *trail);
void shape_close(struct shape *shape);

/* Call it when the trail holds a new body, and no steps yet. */
void shape_begin(struct shape *shape, const struct trail *trail, struct shape_weights weights);

/* Of the body after the trail's steps. It costs what those steps do, not the body. */
double shape_merit(const struct shape *shape, const struct trail *trail);
