#include "client/explorer/study.h"

#include <inttypes.h>

#include "common/base/alloc.h"

enum {
    DEFAULT_SIDE = 20,
    CELL_COLUMNS_MIN = 3
};

static cell_t first_free_cell(const struct grid *grid, int step)
{
    for (cell_t cell = step > 0 ? 0 : grid->size - 1; cell >= 0 && cell < grid->size; cell += step)
        if (!grid->walls[cell])
            return cell;
    return NO_CELL;
}

static bool place_end(const struct maze *maze, struct study_end end, const char *option,
                      cell_t *cell, struct error *error)
{
    const struct grid *grid = &maze->grid;
    if (!end.given)
        return true;
    if (!grid_contains(grid, end.x, end.y))
        return error_input(error, "%s %d,%d is off the map, which runs from 0,0 to %d,%d", option,
                           end.x, end.y, grid->width - 1, grid->height - 1);
    *cell = grid_cell(grid, end.x, end.y);
    if (grid->walls[*cell])
        return error_input(error, "%s %d,%d is on a wall; choose a free cell", option, end.x,
                           end.y);
    return true;
}

static bool place_ends(struct maze *maze, const struct study_request *request, struct error *error)
{
    if (maze->mark_count == 0)
        maze->marks[maze->mark_count++] = first_free_cell(&maze->grid, 1);
    if (maze->exit == NO_CELL)
        maze->exit = first_free_cell(&maze->grid, -1);
    if (maze->exit == NO_CELL)
        return error_input(error, "map '%s' is all walls; draw some free cells", maze->name);
    return place_end(maze, request->from, "--from", &maze->marks[0], error) &&
           place_end(maze, request->to, "--to", &maze->exit, error);
}

bool study_open(struct study *study, const struct study_request *request, struct error *error)
{
    struct maze_source *source = maze_source_open(
        request->map ? request->map : "scatter", request->width ? request->width : DEFAULT_SIDE,
        request->height ? request->height : DEFAULT_SIDE, error);
    if (!source)
        return false;
    struct maze maze = {0};
    maze_source_build(source, request->seed, &maze);
    bool generated = maze_source_varies(source);
    maze_source_close(source);
    if (!place_ends(&maze, request, error)) {
        maze_free(&maze);
        return false;
    }
    study_close(study);
    *study = (struct study){maze, generated, request->seed, routes_create(),
                            .on_path = xmalloc(maze.grid.size)};
    study_clear(study);
    return true;
}

void study_close(struct study *study)
{
    maze_free(&study->maze);
    routes_destroy(study->routes);
    sweep_free(&study->sweep);
    free(study->on_path);
    *study = (struct study){0};
}

int study_hops(const struct study *study, cell_t cell)
{
    return study->sweeping ? sweep_hops(&study->sweep, cell) : routes_hops(study->routes, cell);
}

enum direction study_next(const struct study *study, cell_t cell)
{
    int neighbours[4];
    FOR_EACH_DIRECTION (direction)
        neighbours[direction] = study_hops(study, grid_step(&study->maze.grid, cell, direction));
    return routes_choose(study_hops(study, cell), neighbours);
}

cell_t study_follow(const struct study *study, cell_t cell)
{
    enum direction next = study_next(study, cell);
    return next == NO_DIRECTION ? NO_CELL : grid_step(&study->maze.grid, cell, next);
}

static void read_table(struct study *study)
{
    int size = study->maze.grid.size;
    study->reach = study->hops_max = 0;
    for (cell_t cell = 0; cell < size; cell++) {
        int hops = study_hops(study, cell);
        study->reach += hops != NO_ROUTE;
        study->hops_max = max_int(study->hops_max, hops == NO_ROUTE ? 0 : hops);
    }
    memset(study->on_path, 0, size);
    if (study_hops(study, study_entrance(study)) == NO_ROUTE)
        return;
    for (cell_t cell = study_entrance(study); cell != NO_CELL; cell = study_follow(study, cell))
        study->on_path[cell] = 1;
}

void study_clear(struct study *study)
{
    sweep_begin(&study->sweep, &study->maze.grid, study->maze.exit);
    study->sweeping = true;
    read_table(study);
}

void study_solve(struct study *study)
{
    sweep_begin(&study->sweep, &study->maze.grid, study->maze.exit);
    study->sweeping = false;
    routes_set_walls(study->routes, &study->maze.grid, false);
    routes_update(study->routes, (struct cell_list){&study->maze.exit, 1}, (struct cell_list){0});
    read_table(study);
}

void study_sweep(struct study *study, int passes, int cells)
{
    for (; passes > 0 && cells > 0 && !study->sweep.finished; passes--)
        cells -= sweep_pass(&study->sweep);
    if (study->sweeping)
        read_table(study);
}

char study_end_mark(const struct study *study, cell_t cell)
{
    return cell == study->maze.exit ? 'X' : cell == study_entrance(study) ? 'S' : 0;
}

int study_cell_columns(const struct study *study)
{
    int columns = 2;
    for (int rest = study->hops_max; rest >= 10; rest /= 10)
        columns++;
    return max_int(columns, CELL_COLUMNS_MIN);
}

void study_title(const struct study *study, struct buffer *text)
{
    const struct grid *grid = &study->maze.grid;
    buffer_printf(text, "%s %dx%d", study->maze.name, grid->width, grid->height);
    if (study->generated)
        buffer_printf(text, ", seed %" PRIu64, study->seed);
    buffer_printf(text, ", from %d,%d to %d,%d", grid_x(grid, study_entrance(study)),
                  grid_y(grid, study_entrance(study)), grid_x(grid, study->maze.exit),
                  grid_y(grid, study->maze.exit));
}

void study_verdict(const struct study *study, struct buffer *text)
{
    int hops = study_hops(study, study_entrance(study));
    int passes = study->sweep.passes;
    if (study->sweeping && !study->sweep.finished)
        buffer_printf(text, "Pass %d: ", passes);
    else if (hops == NO_ROUTE)
        buffer_append_text(text, "No path. ");
    else
        buffer_printf(text, "Path found: %d hop%s. ", hops, hops == 1 ? "" : "s");
    buffer_printf(text, "%d %s the exit.", study->reach,
                  study->reach == 1 ? "cell reaches" : "cells reach");
    if (study->sweep.finished)
        buffer_printf(text, " Swept in %d pass%s.", passes, passes == 1 ? "" : "es");
}
