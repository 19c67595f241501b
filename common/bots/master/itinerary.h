/* Plans the order in which to collect the food nearby.
 *
 * The nearest food is often not the best: a rival may get there first, or be busy elsewhere and
 * leave one that looks like its own. This supposes that each rival goes for the nearest food again
 * and again, and picks the round trip that eats most and soonest in spite of them. */
#pragma once

#include "common/bots/territory.h"

enum {
    ITINERARY_STOPS = 2 /* that are kept; more are weighed */
};

/* Zeroed, it is ready. Its tables cover the patch, and serve as long as that does. */
struct itinerary {
    int stop_count;
    cell_t stops[ITINERARY_STOPS];
    struct routes *routes[ITINERARY_STOPS]; /* to each stop */
    struct grid grid;                       /* the patch, with the bodies in the way as walls */
};

void itinerary_plan(struct itinerary *itinerary, const struct survey *survey, int id);

/* The hops from a cell to a stop, or NO_ROUTE. */
int itinerary_hops(const struct itinerary *itinerary, const struct survey *survey, int stop,
                   cell_t cell);

void itinerary_free(struct itinerary *itinerary);
