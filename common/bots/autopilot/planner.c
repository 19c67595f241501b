#include "common/bots/autopilot/planner.h"

#include "common/bots/autopilot/round_trip.h"

/* Added to the cost of a route without a proof, so that any route with one is better. */
static const double unproven_cost = 1e9;

/* The most that a variation may add to the cost and be kept, at the start of a search. */
static const double heat_steps = 12;

struct annealing {
    struct planner *planner;
    struct trail *trail;
    enum proof proof;
    double cost;      /* of the route being varied */
    double far_cost;  /* the part of that which scorer_far_cost gave */
    double best_cost; /* of `best`, once there is one */
    struct path *best;
};

void planner_open(struct planner *planner, const struct trail *trail, int variations)
{
    *planner = (struct planner){.variations = variations};
    detours_open(&planner->detours, trail);
    if (variations > 0)
        scorer_open(&planner->scorer, trail);
    escape_open(&planner->escape, trail);
}

void planner_close(struct planner *planner)
{
    detours_close(&planner->detours);
    scorer_close(&planner->scorer);
    escape_close(&planner->escape);
}

bool planner_reaches_tail(struct planner *planner, struct trail *trail)
{
    int count = trail->count, start = trail->start;
    struct finder_goal tail = {trail->cells[count - trail->length], .tail_waits = true};
    trail->start = count;
    bool reaches = finder_extend(&planner->detours.finder, trail, tail);
    trail_rewind(trail, count);
    trail->start = start;
    return reaches;
}

/* A body in a doorway cannot reach its tail, but may have room to turn in the next hall. */
static bool has_loop(struct planner *planner, struct trail *trail)
{
    if (planner_reaches_tail(planner, trail))
        return true;
    trail->length++; /* in case of food on the way */
    bool found = escape_sees_loop(&planner->escape, trail);
    trail->length--;
    return found;
}

static bool is_proven(struct planner *planner, struct trail *trail, enum proof proof)
{
    if (proof == PROOF_NONE || trail->length >= trail->area)
        return true;
    if (proof == PROOF_LOOP)
        return has_loop(planner, trail);
    return trail_steps_astray(trail) == 0 || escape_is_assured(&planner->escape, trail);
}

/* The cost of the route on the trail, unless it is plainly no less than `limit`. */
static double assess(const struct annealing *annealing, double limit, double *far_cost)
{
    struct planner *planner = annealing->planner;
    double cost = scorer_near_cost(&planner->scorer, annealing->trail);
    /* One variation rarely halves the far cost, so most floods can be saved. */
    if (cost + annealing->far_cost / 2 >= limit)
        return limit;
    *far_cost = scorer_far_cost(&planner->scorer, annealing->trail);
    cost += *far_cost;
    if (cost < limit && !is_proven(planner, annealing->trail, annealing->proof))
        cost += unproven_cost;
    return cost;
}

/* Moves on to the route on the trail if it costs less than `limit`. */
static void consider(struct annealing *annealing, double limit)
{
    struct trail *trail = annealing->trail;
    double far_cost = 0;
    trail->length++;
    double cost = assess(annealing, limit, &far_cost);
    trail->length--;
    if (cost >= limit)
        return;
    annealing->cost = cost;
    annealing->far_cost = far_cost;
    detours_adopt(&annealing->planner->detours, trail);
    if (cost < annealing->best_cost) {
        annealing->best_cost = cost;
        trail_save(trail, trail->start, annealing->best);
    }
}

/* Starts from the route on the trail. False if none that it tried was proven. */
static bool anneal(struct planner *planner, struct trail *trail, enum proof proof,
                   struct path *best)
{
    struct annealing annealing = {planner, trail, proof, .best_cost = unproven_cost / 2,
                                  .best = best};
    /* Seeded by the position alone, so that a test of every position is a test of every game. */
    struct rng rng = rng_seeded(trail_head(trail), trail->count);
    consider(&annealing, 2 * unproven_cost);
    if (trail->one_way) {
        detours_fill_pockets(&planner->detours, trail);
        consider(&annealing, annealing.cost);
    }
    for (int left = planner->variations; left > 0; left--) {
        double share = (double)left / planner->variations;
        if (detours_try(&planner->detours, trail, &rng))
            consider(&annealing, annealing.cost + heat_steps * share * share * rng_fraction(&rng));
    }
    return annealing.best_cost < unproven_cost / 2;
}

static bool is_meal_proven(struct planner *planner, struct trail *trail, enum proof proof)
{
    trail->length++;
    bool proven = is_proven(planner, trail, proof);
    trail->length--;
    return proven;
}

/* The shortest route, unless it leaves no loop and another is sure to. */
static bool lay_first_route(struct planner *planner, struct trail *trail, cell_t food,
                            enum proof proof)
{
    struct finder *finder = &planner->detours.finder;
    if (!finder_extend(finder, trail, (struct finder_goal){food}))
        return false;
    if (proof != PROOF_LOOP || is_meal_proven(planner, trail, proof))
        return true;
    trail_rewind(trail, trail->start);
    return round_trip_extend(trail, food) ||
           finder_extend(finder, trail, (struct finder_goal){food});
}

bool planner_route(struct planner *planner, struct trail *trail, cell_t food, enum proof proof,
                   struct path *route)
{
    bool weighs = planner->variations > 0 && trail->length + 1 < trail->area;
    if (weighs)
        scorer_begin(&planner->scorer, trail);
    if (!lay_first_route(planner, trail, food, proof))
        return false;
    bool found =
        weighs ? anneal(planner, trail, proof, route) : is_meal_proven(planner, trail, proof);
    if (found && !weighs)
        trail_save(trail, trail->start, route);
    trail_rewind(trail, trail->start);
    return found;
}
