/* Fills the pockets that a route along the streets would seal off.
 *
 * Every junction has as many free ways in as out, so a pocket can be toured whole, from the
 * junction where the route passes it and back to there (Hierholzer's method). */
#pragma once

#include "common/bots/autopilot/marks.h"
#include "common/bots/autopilot/trail.h"

struct pockets {
    struct path route; /* as it was before */
    struct marks on_route, toured;
    cell_t *stack, *tour;
};

void pockets_open(struct pockets *pockets, const struct trail *trail);
void pockets_close(struct pockets *pockets);

/* Adds a tour of each pocket of up to `size_max` cells beside the places `from` to `to` - 1 of the
 * trail. The route ends where it did. */
void pockets_fill(struct pockets *pockets, struct trail *trail, int from, int to, int size_max);
