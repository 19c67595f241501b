/* The work that routing is timed on: a list of updates to a table, made up beforehand. */
#pragma once

#include "common/base/rng.h"
#include "common/maze/maze.h"
#include "common/route/routes.h"

struct route_work {
    int updates;
    int target_count, obstacle_count; /* in each update */
    cell_t *cells;                    /* each update's targets, then its obstacles; to be freed */
};

/* Targets drawn afresh from the ground for every update, so that each needs a full table. */
struct route_work route_work_goals(const struct maze *maze, int updates, int target_count,
                                   struct rng *rng);

/* The ticks of a game in which 8 snakes of length 16 follow the table to 8 food. Eaten food
 * reappears at random, and a snake with no route starts again elsewhere. */
struct route_work route_work_game(const struct maze *maze, int ticks, struct rng *rng);

static inline struct cell_list route_work_targets(const struct route_work *work, int update)
{
    return (struct cell_list){work->cells + update * (work->target_count + work->obstacle_count),
                              work->target_count};
}

static inline struct cell_list route_work_obstacles(const struct route_work *work, int update)
{
    return (struct cell_list){route_work_targets(work, update).cells + work->target_count,
                              work->obstacle_count};
}
