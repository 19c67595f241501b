#include "common/game/closing.h"

enum {
    STEP_CELLS_MAX = 6, /* so that a snake can outrun the walls through a maze */
    LAST_SIDE = 4,      /* what the walls leave of each side */
};

int closing_steps_by(const struct rules *rules, int tick)
{
    return clamp_int((tick - rules->sudden_death) / rules->shrink_ticks, 0, CLOSING_STEPS);
}

int closing_inset(int side, int steps)
{
    int in_all = clamp_int((side - LAST_SIDE) / 2, 0, CLOSING_STEPS * STEP_CELLS_MAX);
    return in_all * min_int(steps, CLOSING_STEPS) / CLOSING_STEPS;
}

struct area closing_area(const struct grid *grid, int steps)
{
    int across = closing_inset(grid->width, steps);
    int down = closing_inset(grid->height, steps);
    return (struct area){across, down, grid->width - across, grid->height - down};
}
