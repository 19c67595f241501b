/* The snake's body, then the steps that it is thinking of taking.
 *
 * A trail is a stack of cells, oldest first, of which the last `length` are the body. Each cell
 * knows when it opens, so "could the head be there in so many steps?" is one comparison. */
#pragma once

#include "common/bots/autopilot/streets.h"

enum {
    NEVER_OPENS = INT32_MAX,
    /* Shorter snakes plan as if they were this long, which keeps them from turning back. */
    TRAIL_LENGTH_MIN = 3,
};

/* Steps for the head to take, in storage for `trail.steps_max` of them. */
struct path {
    cell_t *cells;
    int count;
};

struct trail {
    const struct grid *grid;
    const struct streets *streets; /* NULL on a map without any */
    bool one_way;                  /* whether plans keep to the streets */
    int area;                      /* the cells that are not wall */
    int steps_max;

    cell_t *cells;
    int count;
    int start; /* `count` before the first step */
    int length;
    int32_t *opens_at;    /* by cell: the time from which the head may be there */
    int32_t *overwritten; /* by place in `cells`: what `opens_at` was before */
};

/* Borrows the grid and the streets. */
void trail_open(struct trail *trail, const struct grid *grid, const struct streets *streets);
void trail_close(struct trail *trail);

/* Empties it, for a body of this length to be pushed, tail first. */
void trail_begin(struct trail *trail, int length);

/* How many more steps along the streets would leave the whole body on them, and off the spare. */
int trail_steps_astray(const struct trail *trail);

/* Copies out the steps taken since the trail had `from` cells. */
void trail_save(const struct trail *trail, int from, struct path *path);

/* When the cell at this place in the trail opens. */
static inline int trail_time_of(int place)
{
    return place + TRAIL_LENGTH_MIN;
}

/* The time at which the head arrived. Cells that open by then are free. */
static inline int trail_now(const struct trail *trail)
{
    return trail_time_of(trail->count - 1 - trail->length);
}

/* The latest opening time that the next step may enter. */
static inline int trail_next_time(const struct trail *trail)
{
    return trail_time_of(trail->count - max_int(trail->length, TRAIL_LENGTH_MIN));
}

static inline bool trail_can_enter(const struct trail *trail, cell_t cell)
{
    return trail->opens_at[cell] <= trail_next_time(trail);
}

static inline cell_t trail_head(const struct trail *trail)
{
    return trail->cells[trail->count - 1];
}

static inline int trail_steps(const struct trail *trail)
{
    return trail->count - trail->start;
}

static inline void trail_push(struct trail *trail, cell_t cell)
{
    int place = trail->count++;
    trail->cells[place] = cell;
    trail->overwritten[place] = trail->opens_at[cell];
    trail->opens_at[cell] = trail_time_of(place);
}

/* Takes steps back until `count` cells are left. */
static inline void trail_rewind(struct trail *trail, int count)
{
    for (int place = trail->count - 1; place >= count; place--)
        trail->opens_at[trail->cells[place]] = trail->overwritten[place];
    trail->count = count;
}

/* Plans choose among this many exits from a cell. Some may be walls. */
static inline int trail_exit_count(const struct trail *trail)
{
    return trail->one_way ? 2 : 4;
}

static inline cell_t trail_exit(const struct trail *trail, cell_t cell, int way)
{
    return trail->one_way ? trail->streets->exits[cell][way] : cell + trail->grid->offsets[way];
}
