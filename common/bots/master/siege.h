/* The arena's sudden death as one snake sees it, and the features of a position in it. */
#pragma once

#include "common/bots/master/features.h"
#include "common/bots/master/lifetimes.h"
#include "common/bots/territory.h"

/* Zeroed, it is ready. It serves for one move at a time, and keeps its tables between them. */
struct siege {
    struct patch patches[2];       /* until the next step of the walls, and after it */
    int ground_counts[2];          /* what the step after that leaves of each */
    struct lifetimes lifetimes[2]; /* for the snake's length, and for its nearest rival's */
    snake_set rivals;              /* that are in the patch */
    snake_set absent;              /* all who are not */
    int absent_rival_count;
    int steps; /* that the walls have taken */
};

/* For a living snake in an arena, also before sudden death begins. */
void siege_update(struct siege *siege, const struct world *world, int id);

/* Whether a rival's head is in the patch. */
bool siege_is_contested(const struct siege *siege, const struct world *world, int id);

/* For the position of the update, or one in a look-ahead from it in which the snake is alive. */
void siege_survey(const struct siege *siege, const struct world *world, struct survey *survey);
struct territory siege_features(const struct siege *siege, const struct survey *survey, int id,
                                struct features *features);

/* How long the snake can expect to last there if nobody interferes, as a life of lifetimes.h. */
float siege_life(const struct siege *siege, const struct world *world, int id);

void siege_free(struct siege *siege);
