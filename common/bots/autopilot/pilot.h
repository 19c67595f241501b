/* Decides what the snake does next on one map: go for the food, get back onto the streets, mark
 * time until the food is safe to eat, or stop. */
#pragma once

#include "common/bots/autopilot/planner.h"
#include "common/game/world.h"

struct pilot {
    struct grid grid;
    struct streets streets;
    struct trail trail;
    struct planner planner;
    int idle_steps;  /* planned since the last meal, without a route to the food */
    int retry_steps; /* the value of `idle_steps` at which to look for a route again */
    struct path path;
};

struct pilot *pilot_create(const struct grid *grid, cell_t start, int effort);
void pilot_destroy(struct pilot *pilot);

/* Call it when the food or the snake has changed other than by the plan. */
void pilot_restart(struct pilot *pilot);

/* Puts the next steps in `path`, or returns false if there is no safe way to the food. */
bool pilot_plan(struct pilot *pilot, const struct snake *snake, cell_t food);
