/* A routing table that covers one patch, and is read by spots. */
#pragma once

#include "common/bots/patch.h"
#include "common/route/routes.h"

/* Zeroed, it is ready for its ground. */
struct patch_routes {
    struct routes *routes;
    struct grid grid;
};

void patch_routes_set_ground(struct patch_routes *table, const struct patch *patch,
                             const struct plane *ground);
void patch_routes_aim(struct patch_routes *table, const struct plane *targets);

/* Also from a spot that is not ground, such as a head. NO_ROUTE from outside the patch. */
int patch_routes_hops(const struct patch_routes *table, struct spot spot);

void patch_routes_free(struct patch_routes *table);
