#include "tools/train/learn.h"

#include "common/base/alloc.h"

enum {
    LESSONS_KEPT = 1 << 21
};

static void randomise(lanes *vectors, int count, double low, double high, struct rng *rng)
{
    for (int i = 0; i < count; i++)
        for (int lane = 0; lane < LANE_COUNT; lane++)
            vectors[i][lane] = (float)(WEIGHT_ONE * (low + (high - low) * rng_fraction(rng)));
}

void learner_start(struct learner *learner, struct network *network, struct rng *rng)
{
    learner->network = network;
    learner->lessons = xcalloc(LESSONS_KEPT, sizeof *learner->lessons);
    for (int row = 0; row < FEATURE_ROWS; row++)
        randomise(network->first[row], FIRST_VECTORS, -0.02, 0.025, rng);
    for (int row = 0; row < FIRST_UNITS; row++)
        randomise(network->second[row], SECOND_VECTORS, -0.35, 0.35, rng);
    randomise(network->second[FIRST_UNITS], SECOND_VECTORS, 0.1, 0.3, rng);
    randomise(network->output, SECOND_VECTORS, -0.5, 0.5, rng);
}

void learner_add(struct learner *learner, const struct lesson *lesson)
{
    struct activity activity;
    float error = network_chance(network_run(learner->network, &lesson->features, &activity)) -
                  lesson->chance;
    learner->error_total += error * error;
    learner->lessons[learner->lesson_count++ % LESSONS_KEPT] = *lesson;
}

/* A rectifier passes blame back only while it is active. */
#define WHERE_ACTIVE(blame, activity) ((lanes)((lane_mask)(blame) & ((activity) > 0)))

FOR_THIS_PROCESSOR static void descend(struct network *network, const struct lesson *lesson,
                                       float rate)
{
    struct activity activity;
    float chance = network_chance(network_run(network, &lesson->features, &activity));
    float step = rate * (lesson->chance - chance);

    lanes second[SECOND_VECTORS];
    for (int v = 0; v < SECOND_VECTORS; v++) {
        second[v] = WHERE_ACTIVE(network->output[v] * step, activity.second[v]);
        network->output[v] += activity.second[v] * (step * WEIGHT_ONE);
        network->second[FIRST_UNITS][v] += second[v];
    }
    lanes first[FIRST_VECTORS];
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        float active = activity.first[unit / LANE_COUNT][unit % LANE_COUNT];
        lanes blame = {0};
        for (int v = 0; v < SECOND_VECTORS; v++) {
            blame += network->second[unit][v] * second[v];
            network->second[unit][v] += second[v] * active;
        }
        float sum = ((blame[0] + blame[1]) + (blame[2] + blame[3])) +
                    ((blame[4] + blame[5]) + (blame[6] + blame[7]));
        first[unit / LANE_COUNT][unit % LANE_COUNT] = sum / WEIGHT_ONE;
    }
    for (int v = 0; v < FIRST_VECTORS; v++)
        first[v] = WHERE_ACTIVE(first[v], activity.first[v]);
    for (int i = 0; i < lesson->features.count; i++) {
        lanes *row = network->first[lesson->features.rows[i]];
#pragma GCC unroll 8
        for (int v = 0; v < FIRST_VECTORS; v++)
            row[v] += first[v];
    }
}

static const struct lesson *draw(const struct learner *learner, struct rng *rng)
{
    int kept = learner->lesson_count < LESSONS_KEPT ? (int)learner->lesson_count : LESSONS_KEPT;
    const struct lesson *lesson = &learner->lessons[rng_below(rng, kept)];
    for (size_t offset = 0; offset < sizeof *lesson; offset += 64)
        __builtin_prefetch((const char *)lesson + offset);
    __builtin_prefetch(&lesson->chance);
    return lesson;
}

void learner_study(struct learner *learner, int count, float rate, struct rng *rng)
{
    const struct lesson *next = draw(learner, rng);
    for (int i = 0; i < count; i++) {
        const struct lesson *lesson = next;
        next = draw(learner, rng);
        descend(learner->network, lesson, rate);
    }
}

void learner_free(struct learner *learner)
{
    free(learner->lessons);
}
