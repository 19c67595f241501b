/* A map ready to play on: its walls, where snakes start and where food may appear. */
#pragma once

#include "common/base/error.h"
#include "common/base/text.h"
#include "common/maze/grid.h"

enum {
    MAZE_STARTS_MAX = 64,
    START_CELLS_MIN = 8, /* of ground for each snake, when there are several */
    START_RUN_MIN = 3,   /* clear cells ahead of an unmarked start, in no other's run */
    START_GAP_MIN = 3,   /* hops between unmarked starts */
};

struct start {
    cell_t cell;
    enum direction heading; /* has a clear run ahead */
};

/* A zeroed maze is empty, and ready to be read or generated into, again and again. */
struct maze {
    struct grid grid;
    char name[NAME_SIZE];
    cell_t marks[MAZE_STARTS_MAX]; /* the starts that a drawing marks, in reading order */
    int mark_count;
    cell_t exit; /* the exit that it marks, or NO_CELL */

    /* Filled in by maze_prepare. */
    cell_t *ground; /* the connected free cells that the game is played on */
    int ground_count;
    int looped_count; /* the first ones lie on or between loops; all of them, if there is no loop */
    uint8_t *looped;  /* indexed by cell: 1 for those, else 0 */
    struct start starts[MAZE_STARTS_MAX];
    int start_count;
};

/* Makes it an open board without marks, unprepared. The name stays. */
void maze_reset(struct maze *maze, int width, int height);

/* Copies the name, walls and marks; the copy is unprepared. */
void maze_copy(struct maze *to, const struct maze *from);

/* Finds the ground and `start_count` fair starts (0 for none), and forgets the marks that are off
 * the ground. Fails on a map too cramped. */
bool maze_prepare(struct maze *maze, int start_count, struct error *error);

void maze_free(struct maze *maze);

static inline bool maze_is_open(const struct maze *maze)
{
    return maze->ground_count == maze->grid.width * maze->grid.height;
}
