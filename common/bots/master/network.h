/* A tiny neural network that turns the features of a position into a snake's chance of winning.
 *
 * Each feature picks one row of weights. The rows are summed and pass through two rectified layers.
 * Every sum is taken in a fixed order, so all processors give the same result. */
#pragma once

#include "common/bots/master/features.h"
#include "common/bots/processor.h"

enum {
    LANE_COUNT = 8,
    FIRST_UNITS = 32,
    SECOND_UNITS = 16,
    FIRST_VECTORS = FIRST_UNITS / LANE_COUNT,
    SECOND_VECTORS = SECOND_UNITS / LANE_COUNT,
    WEIGHT_ONE = 128, /* a weight of 1 is stored as this, so that whole numbers are fine enough */
};

typedef float lanes __attribute__((vector_size(LANE_COUNT * sizeof(float)), aligned(32)));
typedef int32_t lane_mask __attribute__((vector_size(sizeof(lanes))));

struct network {
    lanes first[FEATURE_ROWS][FIRST_VECTORS];
    lanes second[FIRST_UNITS + 1][SECOND_VECTORS]; /* the last row is the bias */
    lanes output[SECOND_VECTORS];
};

/* Fitted by tools/train. */
extern const struct network network_for_duels;
extern const struct network network_for_melees; /* of three snakes or four */
extern const struct network network_for_sudden_death;
extern const struct network network_for_fields;

/* What each layer put out, which the trainer needs. */
struct activity {
    lanes first[FIRST_VECTORS];
    lanes second[SECOND_VECTORS];
};

/* The log of the odds of winning. */
float network_run(const struct network *network, const struct features *features,
                  struct activity *activity);

/* The chance for such log-odds. It uses no library function, as those differ between systems. */
float network_chance(float log_odds);
