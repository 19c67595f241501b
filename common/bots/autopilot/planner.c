#include "common/bots/autopilot/planner.h"

/* Added to the cost of a route without a proof, so that any route with one is better. */
static const double unproven_cost = 1e9;

struct annealing {
    struct planner *planner;
    struct trail *trail;
    enum proof proof;
    double cost;      /* of the route being varied */
    double best_cost; /* of `best`, once there is one */
    struct path *best;
};

void planner_open(struct planner *planner, const struct trail *trail)
{
    detours_open(&planner->detours, trail);
    scorer_open(&planner->scorer, trail->grid);
    escape_open(&planner->escape, trail);
    planner->scratch.cells = xmalloc(trail->steps_max * sizeof(cell_t));
}

void planner_close(struct planner *planner)
{
    detours_close(&planner->detours);
    scorer_close(&planner->scorer);
    escape_close(&planner->escape);
    free(planner->scratch.cells);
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
    bool found = escape_to_loop(&planner->escape, trail, NO_CELL, &planner->scratch);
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

/* Moves on to the route on the trail if it costs less than `limit`. */
static void consider(struct annealing *annealing, double limit, bool scored)
{
    struct planner *planner = annealing->planner;
    struct trail *trail = annealing->trail;
    trail->length++;
    double cost = trail_steps(trail) + (scored ? score_position(&planner->scorer, trail) : 0);
    if (cost < limit && !is_proven(planner, trail, annealing->proof))
        cost += unproven_cost;
    trail->length--;
    if (cost >= limit)
        return;
    annealing->cost = cost;
    detours_adopt(&planner->detours, trail);
    if (cost < annealing->best_cost) {
        annealing->best_cost = cost;
        trail_save(trail, trail->start, annealing->best);
    }
}

static void anneal(struct annealing *annealing, int variations)
{
    struct trail *trail = annealing->trail;
    struct detours *detours = &annealing->planner->detours;
    struct rng rng = rng_seeded(trail_head(trail), trail->count);
    if (trail->one_way) {
        pockets_fill(&detours->pockets, trail, trail->start, trail->count, trail->area);
        detours->shared = 0;
        consider(annealing, annealing->cost, true);
    }
    for (int left = variations; left > 0; left--) {
        double heat = 3.0 * left / variations;
        if (detours_try(detours, trail, &rng))
            consider(annealing, annealing->cost + heat * rng_fraction(&rng), true);
    }
}

bool planner_route(struct planner *planner, struct trail *trail, struct plan_request request,
                   struct path *route)
{
    if (!finder_extend(&planner->detours.finder, trail, (struct finder_goal){request.food}))
        return false;
    struct annealing annealing = {planner, trail, request.proof, 0, unproven_cost / 2, route};
    bool has_choice = request.variations > 0 && trail->length + 1 < trail->area;
    consider(&annealing, 2 * unproven_cost, has_choice);
    if (has_choice)
        anneal(&annealing, request.variations);
    trail_rewind(trail, trail->start);
    return annealing.best_cost < unproven_cost / 2;
}
