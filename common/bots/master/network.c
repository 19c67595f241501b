#include "common/bots/master/network.h"

static void rectify(lanes *out, const lanes *sums, int count)
{
#pragma GCC unroll 8
    for (int i = 0; i < count; i++)
        out[i] = (lanes)((lane_mask)sums[i] & (sums[i] > 0)) * (1.0F / WEIGHT_ONE);
}

FOR_THIS_PROCESSOR float network_run(const struct network *network, const struct features *features,
                                     struct activity *activity)
{
    lanes first[FIRST_VECTORS] = {0};
    for (int i = 0; i < features->count; i++) {
        const lanes *row = network->first[features->rows[i]];
#pragma GCC unroll 8
        for (int v = 0; v < FIRST_VECTORS; v++)
            first[v] += row[v];
    }
    rectify(activity->first, first, FIRST_VECTORS);

    lanes second[SECOND_VECTORS];
    lanes output = {0};
#pragma GCC unroll 8
    for (int v = 0; v < SECOND_VECTORS; v++) {
        second[v] = network->second[FIRST_UNITS][v];
        for (int group = 0; group < FIRST_VECTORS; group++) {
            lanes part = {0};
#pragma GCC unroll 8
            for (int lane = 0; lane < LANE_COUNT; lane++)
                part +=
                    network->second[group * LANE_COUNT + lane][v] * activity->first[group][lane];
            second[v] += part;
        }
        rectify(&activity->second[v], &second[v], 1);
        output += activity->second[v] * network->output[v];
    }
    return features->hunch + (((output[0] + output[1]) + (output[2] + output[3])) +
                              ((output[4] + output[5]) + (output[6] + output[7]))) /
                                 WEIGHT_ONE;
}

float network_chance(float log_odds)
{
    /* e^x is close to (1 + x / 1024)^1024. */
    double odds = 1 + (log_odds < 0 ? -log_odds : log_odds) / 1024.0;
    for (int i = 0; i < 10; i++)
        odds *= odds;
    double lesser = 1 / (1 + odds);
    return (float)(log_odds < 0 ? lesser : 1 - lesser);
}
