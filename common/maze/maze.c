#include "common/maze/maze.h"

#include <stdlib.h>
#include <string.h>

#include "common/maze/ground.h"
#include "common/maze/starts.h"

void maze_reset(struct maze *maze, int width, int height)
{
    grid_reset(&maze->grid, width, height);
    maze->mark_count = maze->ground_count = maze->looped_count = maze->start_count = 0;
    maze->exit = NO_CELL;
}

void maze_copy(struct maze *to, const struct maze *from)
{
    maze_reset(to, from->grid.width, from->grid.height);
    grid_copy(&to->grid, &from->grid);
    memcpy(to->name, from->name, sizeof to->name);
    memcpy(to->marks, from->marks, sizeof to->marks);
    to->mark_count = from->mark_count;
    to->exit = from->exit;
}

/* No food would ever be in reach of a snake that started on one of the others. */
static void keep_marks_on_ground(struct maze *maze, const uint8_t *terrain)
{
    int kept = 0;
    for (int i = 0; i < maze->mark_count; i++) {
        if (terrain[maze->marks[i]] != TERRAIN_NONE)
            maze->marks[kept++] = maze->marks[i];
    }
    maze->mark_count = kept;
}

bool maze_prepare(struct maze *maze, int start_count, struct error *error)
{
    assert(start_count >= 0 && start_count <= MAZE_STARTS_MAX);
    int cells_needed = start_count > 1 ? start_count * START_CELLS_MIN : start_count + 1;
    uint8_t *terrain = ground_find(maze, max_int(cells_needed, START_CELLS_MIN));
    keep_marks_on_ground(maze, terrain);
    bool roomy = maze->ground_count >= cells_needed;
    bool placed = roomy && starts_place(maze, terrain, start_count);
    free(terrain);

    if (maze->ground_count == 0)
        return error_input(error, "map '%s' is all walls; draw some free cells", maze->name);
    if (!roomy)
        return error_input(error,
                           "map '%s' is too cramped for %d snake%s: it has %d connected free "
                           "cells and needs %d; use a larger map or fewer --slots",
                           maze->name, start_count, start_count == 1 ? "" : "s", maze->ground_count,
                           cells_needed);
    if (!placed)
        return error_input(error,
                           "map '%s' is too cramped for %d snakes: only %d can start with %d clear "
                           "cells ahead; use a more open map or fewer --slots",
                           maze->name, start_count, maze->start_count, START_RUN_MIN);
    return true;
}

void maze_free(struct maze *maze)
{
    grid_free(&maze->grid);
    free(maze->ground);
    free(maze->looped);
    *maze = (struct maze){0};
}
