/* The features that the territory fill gives of its two sides, on any map. They are all inline, so
 * that their users can be compiled for the processor at hand. */
#pragma once

#include <limits.h>

#include "common/bots/danger.h"
#include "common/bots/master/features.h"
#include "common/bots/territory.h"

enum {
    PARTY_HORIZON = 26
};

/* The snake, or its rivals as led by the nearest. */
struct party {
    const struct snake *snake;
    const struct claim *claim;
    const struct holding *holding;
};

/* The nearest of some snakes whose head is in the patch, or NO_SNAKE. */
static inline int party_leader(const struct patch *patch, const struct world *world, int id,
                               snake_set rivals)
{
    int nearest = NO_SNAKE;
    int least = INT_MAX;
    FOR_EACH_SNAKE (rival, rivals) {
        cell_t head = world->snakes[rival].head;
        int distance = danger_distance(world, world->snakes[id].head, head);
        if (distance < least && patch_spot(patch, &world->grid, head).bit) {
            least = distance;
            nearest = rival;
        }
    }
    return nearest;
}

/* How much ground it holds, and of what shape. */
static inline void party_put_ground(struct feature_writer *writer, const struct party *party)
{
    const int *counts = party->holding->counts;
    int length = party->snake->length;
    int wide = holding_count_wide(party->holding);
    feature_put_size(writer, length, 64);
    feature_put(writer, counts[0], 4);
    feature_put(writer, counts[1], 11);
    feature_put_size(writer, counts[2], 16);
    feature_put_size(writer, counts[3], 64);
    feature_put_size(writer, counts[4], 128);
    feature_put_size(writer, counts[5], 256);
    feature_put_size(writer, counts[6], 512);
    feature_put_size(writer, party->claim->cells, 512);
    feature_put_size(writer, wide, 512);
    feature_put_size(writer, 8 * party->claim->cells / length, 128);
    feature_put_size(writer, 8 * wide / length, 128);
}

/* How it gets out of where it is. */
static inline void party_put_escape(struct feature_writer *writer, const struct party *party,
                                    const struct survey *survey)
{
    const struct claim *claim = party->claim;
    const struct snake *snake = party->snake;
    int freed = holding_count(party->holding, &survey->patch->ground) -
                holding_count(party->holding, &survey->open);
    struct spot tail = patch_spot(survey->patch, &survey->world->grid, snake_tail(snake));
    int tail_distance = danger_distance(survey->world, snake->head, snake_tail(snake));
    feature_put_size(writer, freed, 64);
    feature_put(writer, min_int(tail_distance / 2, 9) * 2 + plane_has(&party->holding->cells, tail),
                20);
    feature_put_size(writer, party->holding->first_stall, 32);
    feature_put_size(writer, claim->waits, 32);
    feature_put_size(writer, claim->room, 128);
    feature_put_size(writer, claim->lasts == NO_ROUTE ? 0 : 1 + claim->lasts, 64);
}

/* 0 if neither has any, else from 1 to `parts` + 1. */
static inline int party_share(int own, int other, int parts)
{
    return own + other ? 1 + parts * own / (own + other) : 0;
}

static inline int party_border(const struct holding *own, const struct holding *other)
{
    int count = 0;
    const uint64_t *rows = other->cells.rows;
    for (int row = own->top; row <= own->bottom; row++)
        count += __builtin_popcountll(own->cells.rows[row] & (rows[row - 1] | rows[row + 1] |
                                                              rows[row] << 1 | rows[row] >> 1));
    return count;
}

/* How the two face each other. */
static inline void party_put_standoff(struct feature_writer *writer, const struct party *own,
                                      const struct party *rival, const struct world *world)
{
    struct gap gap = danger_gap(world, own->snake->head, rival->snake->head);
    int far = min_int(max_int(gap.across, gap.down), 6);
    int near = min_int(min_int(gap.across, gap.down), far);
    int longer = own->snake->length - rival->snake->length;
    feature_put(writer, (far * (far + 1) / 2 + near) * 3 + 1 + clamp_int(longer, -1, 1), 28 * 3);
    feature_put_size(writer, gap.across + gap.down, 64);
    feature_put_size(writer, party_border(own->holding, rival->holding), 32);
    feature_put_lead(writer, longer);
}
