/* The routing table to a world's food, around its walls and solid snakes. */
#pragma once

#include "common/base/buffer.h"
#include "common/game/world.h"
#include "common/route/routes.h"

/* Zeroed, it is ready. It follows one world, and all who steer in that world share it. */
struct food_routes {
    struct routes *routes;
    struct buffer bodies;
    uint32_t walls_version;
    int tick;
};

/* The table for the world's current tick, built on the first call in that tick. So never call it
 * from inside a look-ahead. A tail that is leaving is no obstacle. */
const struct routes *food_routes_get(struct food_routes *table, const struct world *world);

void food_routes_free(struct food_routes *table);
