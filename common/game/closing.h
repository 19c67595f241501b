/* The timetable of the arena's closing walls. It holds no chance, so bots may plan by it. */
#pragma once

#include "common/game/world.h"

enum {
    CLOSING_STEPS = 9
};

/* The tick on which the walls take a step, counted from 1. Step 0 is the start of sudden death. */
static inline int closing_tick(const struct rules *rules, int step)
{
    return rules->sudden_death + step * rules->shrink_ticks;
}

/* How many steps they have taken by the end of a tick. */
int closing_steps_by(const struct rules *rules, int tick);

/* How far each end of a side has moved in after some steps. */
int closing_inset(int side, int steps);

/* What is left of a board after some steps. */
struct area closing_area(const struct grid *grid, int steps);
