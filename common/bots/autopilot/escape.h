/* Ways out for a body that does not lie along the streets: back onto them, or round a loop.
 *
 * The searches are depth-first with a budget, so they may miss a way that exists. What they find
 * depends on the body alone, which lets a way be found once as a proof and again when needed. */
#pragma once

#include "common/bots/autopilot/marks.h"
#include "common/bots/autopilot/trail.h"

struct escape {
    struct escape_frame *frames;
    struct marks avoided;
    struct path pair[2]; /* the two ways of an assured escape; otherwise scratch */
};

void escape_open(struct escape *escape, const struct trail *trail);
void escape_close(struct escape *escape);

/* Whether the snake can get onto the streets without eating, wherever the next food appears. */
bool escape_is_assured(struct escape *escape, struct trail *trail);

/* Finds a way onto the streets past the food. It cannot fail where an escape was assured. */
bool escape_to_streets(struct escape *escape, struct trail *trail, cell_t food, struct path *path);

/* Whether one search finds a way that ends behind the snake's own tail. It is asked of route after
 * route, so more searches would stall the game, and only to admit riskier routes. */
bool escape_sees_loop(struct escape *escape, struct trail *trail);

/* Tries harder for such a way, not through `avoided`. With NO_CELL it finds any that was seen. */
bool escape_to_loop(struct escape *escape, struct trail *trail, cell_t avoided, struct path *path);
