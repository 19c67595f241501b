#include "common/bots/autopilot/score.h"

#include <string.h>

#include "common/base/rng.h"

/* A weight when the board is a tenth, a half and nine tenths full. */
struct curve {
    double early, middle, late;
};

/* These are empirical, and no tool in this repository derives them. One-off programs, since
 * discarded, regressed the cost of later meals on these terms in self-play on 20x20 and 30x30, and
 * then played with randomly shifted weights. Judge a change with `hopsnake-bench fill 200`; no
 * weight bears on safety. Those of the shape are per crossing of the board, about one meal. */
static const struct curve mean_distance = {0.8, 0.8, 0.75};
static const struct curve distance_spread = {0.5, 1.4, 1.9};
static const struct curve beside_body = {0.12, 0.17, 0.11};
static const struct curve beside_wall = {0.095, 0.088, 0.058};
static const struct curve remoteness = {0.15, 0.135, 0.055};

static double weight_at(struct curve curve, double fill)
{
    double end = fill < 0.5 ? curve.early : curve.late;
    double share = (fill < 0.5 ? 0.5 - fill : fill - 0.5) / 0.4;
    return share < 1 ? curve.middle + (end - curve.middle) * share : end;
}

void scorer_open(struct scorer *scorer, const struct trail *trail)
{
    shape_open(&scorer->shape, trail);
    flood_open(&scorer->flood, trail->grid);
}

void scorer_close(struct scorer *scorer)
{
    shape_close(&scorer->shape);
    flood_close(&scorer->flood);
}

void scorer_begin(struct scorer *scorer, const struct trail *trail)
{
    double fill = (double)trail->length / trail->area;
    double crossing = (trail->grid->width + trail->grid->height) / 2.0;
    struct shape_weights weights = {
        .body = weight_at(beside_body, fill) / crossing,
        .wall = weight_at(beside_wall, fill) / crossing,
        .remoteness = weight_at(remoteness, fill) / crossing,
    };
    shape_begin(&scorer->shape, trail, weights);
    scorer->reach_weights.mean = weight_at(mean_distance, fill);
    scorer->reach_weights.spread = weight_at(distance_spread, fill);
    memset(scorer->memory, 0, sizeof scorer->memory);
}

double scorer_near_cost(const struct scorer *scorer, const struct trail *trail)
{
    return trail_steps(trail) - shape_merit(&scorer->shape, trail);
}

static uint64_t hash_route(const struct trail *trail)
{
    uint64_t hash = 0;
    for (int place = trail->start; place < trail->count; place++)
        hash = hash * 0x100000001b3U + (uint64_t)trail->cells[place];
    return hash;
}

double scorer_far_cost(struct scorer *scorer, const struct trail *trail)
{
    uint64_t hash = rng_mix(hash_route(trail));
    size_t slot = hash % SCORER_MEMORY;
    if (scorer->memory[slot].route_hash != hash) {
        struct reach reach = flood_reach(&scorer->flood, trail);
        scorer->memory[slot].route_hash = hash;
        scorer->memory[slot].cost =
            scorer->reach_weights.mean * reach.mean + scorer->reach_weights.spread * reach.spread;
    }
    return scorer->memory[slot].cost;
}
