/* How a snake has fared for food since a look-ahead began. It serves for one move. */
#pragma once

#include "common/bots/bot.h"
#include "common/bots/master/itinerary.h"

enum {
    APPETITE_FAR_HOPS = 60, /* how far off food seems when there is none to aim for */
    APPETITE_DETOUR_MAX = 8,
};

struct appetite {
    snake_set team, rivals;
    const struct itinerary *itinerary; /* or NULL, to aim for the nearest food that it wins */

    /* As things stood before the look-ahead. */
    const struct routes *to_food;
    struct plane first_food;
    int first_hops; /* to the nearest food */
    int first_wealth, first_rival_wealth;
    int first_length;
    int first_tick;
};

/* Plans the itinerary, unless that is NULL. */
void appetite_init(struct appetite *appetite, const struct bot_view *view,
                   const struct survey *survey, struct itinerary *itinerary);

/* The points that its team has gained, or the length where no points are scored. */
int appetite_gain(const struct appetite *appetite, const struct world *world);
int appetite_rival_gain(const struct appetite *appetite, const struct world *world);

/* The hops that are left to the food that it aims for. */
int appetite_hops(const struct appetite *appetite, const struct survey *survey, int id,
                  const struct claim *claim);
