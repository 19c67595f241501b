/* Battlesnake's games other than the standard one, and the features of a position in them: any of
 * its rule sets, with walls or hazards, on a board of up to its largest size. */
#pragma once

#include "common/bots/master/features.h"
#include "common/bots/territory.h"

enum {
    FIELD_SIDE_MAX = 25
};

/* What does not change in a look-ahead. */
struct field {
    struct patch patch; /* the whole board */
    int ground_count, hazard_count;
};

/* Whether it is such a game, with two to four snakes alive and no two of them on a team. */
bool field_applies(const struct world *world);

void field_init(struct field *field, const struct world *world);

/* The position as a living snake sees it, given a survey of the field's patch. At least one other
 * must be alive. */
void field_features(const struct field *field, const struct survey *survey, int id,
                    struct features *features);
