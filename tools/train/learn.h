/* Fits a network to remembered positions, by stochastic gradient descent on the log loss. */
#pragma once

#include "common/base/rng.h"
#include "common/bots/master/network.h"

struct lesson {
    struct features features;
    float chance; /* of winning from there */
};

/* A network, and the latest lessons. Zeroed, it is ready for learner_start. */
struct learner {
    struct network *network;
    struct lesson *lessons;
    int64_t lesson_count; /* ever added */
    double error_total;   /* squared, of each lesson as it was added */
};

/* Gives the network its first, random weights. */
void learner_start(struct learner *learner, struct network *network, struct rng *rng);

void learner_add(struct learner *learner, const struct lesson *lesson);

/* Takes a step towards each of `count` lessons, drawn at random. */
void learner_study(struct learner *learner, int count, float rate, struct rng *rng);

void learner_free(struct learner *learner);
