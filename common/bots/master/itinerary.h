/* Picks the food to go for.
 *
 * The nearest food is often not the best: a rival may get there first, or be busy elsewhere and
 * leave one that looks like its own. This supposes that each rival goes for the nearest food again
 * and again, and finds the round trip that eats most and soonest in spite of them. */
#pragma once

#include "common/bots/master/patch_routes.h"
#include "common/bots/territory.h"

/* Zeroed, it is ready. It serves as long as the patch does. */
struct itinerary {
    cell_t stop;                /* the first of the round trip, or NO_CELL */
    struct patch_routes routes; /* to there, around the bodies that are in the way */
};

void itinerary_plan(struct itinerary *itinerary, const struct survey *survey, int id);

/* The hops from a cell to the stop, or NO_ROUTE. */
int itinerary_hops(const struct itinerary *itinerary, const struct survey *survey, cell_t cell);

void itinerary_free(struct itinerary *itinerary);
