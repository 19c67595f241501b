#include "client/explorer/actions.h"

#include <limits.h>
#include <stdlib.h>

#include "client/explorer/saving.h"
#include "common/os/file.h"

enum {
    SEEDS = 1000000,            /* short enough to type */
    OPENING_CELLS_MAX = 100000, /* to spend on finding a first maze that has a path */
    FRAME_MS = 120,
    PASSES_PER_FRAME_MAX = 1 << 16,
    CELLS_PER_SLICE = 1 << 19, /* of counting passes, between looks at the keyboard */
};

void act_ask(struct explorer *explorer, const char *question, explorer_action *if_agreed)
{
    buffer_printf(&explorer->message, "%s (y/n)", question);
    explorer->if_agreed = if_agreed;
}

static cell_t cursor(const struct explorer *explorer)
{
    return picture_cursor(&explorer->picture, &explorer->study.maze.grid);
}

void act_go_to(struct explorer *explorer, cell_t cell)
{
    const struct grid *grid = &explorer->study.maze.grid;
    explorer->brush = BRUSH_UP;
    picture_move(&explorer->picture, grid, grid_x(grid, cell), grid_y(grid, cell));
}

/* The table, and passes */

void act_continue_passes(struct explorer *explorer)
{
    struct study *study = &explorer->study;
    if (explorer->animating)
        study_sweep(study, explorer->passes_per_frame, INT_MAX);
    else if (!study->sweeping)
        study_sweep(study, INT_MAX, CELLS_PER_SLICE);
    explorer->animating &= !study->sweep.finished;
    bool counting = !study->sweeping && !study->sweep.finished;
    terminal_alarm(explorer->screen.terminal, explorer->animating ? FRAME_MS : counting ? 1 : -1);
}

void act_find_path(struct explorer *explorer)
{
    explorer->animating = false;
    study_solve(&explorer->study);
    act_continue_passes(explorer);
}

static void begin_passes_if_over(struct explorer *explorer)
{
    if (!explorer->study.sweeping || explorer->study.sweep.finished)
        study_clear(&explorer->study);
}

void act_step_pass(struct explorer *explorer)
{
    explorer->animating = false;
    begin_passes_if_over(explorer);
    study_sweep(&explorer->study, 1, INT_MAX);
}

void act_animate_passes(struct explorer *explorer)
{
    explorer->animating = !explorer->animating;
    begin_passes_if_over(explorer);
    act_continue_passes(explorer);
}

static void set_pace(struct explorer *explorer, int passes)
{
    explorer->passes_per_frame = clamp_int(passes, 1, PASSES_PER_FRAME_MAX);
    buffer_printf(&explorer->message, "Passes a frame: %d", explorer->passes_per_frame);
}

void act_animate_faster(struct explorer *explorer)
{
    set_pace(explorer, explorer->passes_per_frame * 2);
}

void act_animate_slower(struct explorer *explorer)
{
    set_pace(explorer, explorer->passes_per_frame / 2);
}

void act_toggle_arrows(struct explorer *explorer)
{
    explorer->picture.shows_arrows = !explorer->picture.shows_arrows;
}

/* Other mazes */

/* Most scattered mazes have no path, which makes a poor first sight. So unless the user chose the
 * seed, try a few. */
bool act_open_first(struct explorer *explorer, struct error *error)
{
    struct study_request *request = &explorer->request;
    struct study *study = &explorer->study;
    bool free_to_choose = !request->seeded && !request->from.given && !request->to.given;
    int cells_left = OPENING_CELLS_MAX;
    do {
        if (!request->seeded)
            request->seed = rng_below(&explorer->rng, SEEDS);
        if (!study_open(study, request, error))
            return false;
        study_solve(study);
        cells_left -= study->maze.grid.size;
    } while (free_to_choose && study->generated && !study->on_path[study->maze.exit] &&
             cells_left > 0);
    request->from.given = request->to.given = false;
    act_go_to(explorer, study_entrance(study));
    return true;
}

static void open_requested(struct explorer *explorer)
{
    struct error error;
    explorer->request.seed = rng_below(&explorer->rng, SEEDS);
    if (!study_open(&explorer->study, &explorer->request, &error)) {
        buffer_append_text(&explorer->message, error.text);
        return;
    }
    explorer->animating = explorer->unsaved = false;
    act_go_to(explorer, study_entrance(&explorer->study));
}

void act_new_maze(struct explorer *explorer)
{
    if (!explorer->study.generated)
        explorer->request.map = NULL;
    open_requested(explorer);
}

void act_next_map(struct explorer *explorer)
{
    int index = 0;
    for (int i = 0; maze_source_name_at(i); i++) {
        if (strcmp(maze_source_name_at(i), explorer->study.maze.name) == 0)
            index = maze_source_name_at(i + 1) ? i + 1 : 0;
    }
    explorer->request.map = maze_source_name_at(index);
    open_requested(explorer);
    act_find_path(explorer);
}

void act_leave(struct explorer *explorer)
{
    terminal_leave(explorer->screen.terminal);
}

/* Editing */

/* Returns whether anything changed. The ends are never built over, but other starts may be. */
static bool set_wall(struct explorer *explorer, bool wall)
{
    struct maze *maze = &explorer->study.maze;
    cell_t cell = cursor(explorer);
    if (maze->grid.walls[cell] == wall || study_end_mark(&explorer->study, cell))
        return false;
    maze->grid.walls[cell] = wall;
    for (int i = maze->mark_count - 1; i > 0; i--) {
        if (maze->marks[i] == cell)
            maze->marks[i] = maze->marks[--maze->mark_count];
    }
    explorer->unsaved = true;
    return true;
}

void act_toggle_wall(struct explorer *explorer)
{
    if (set_wall(explorer, !explorer->study.maze.grid.walls[cursor(explorer)]))
        act_find_path(explorer);
    else
        buffer_append_text(&explorer->message, "The entrance and the exit cannot be walled in.");
}

void act_toggle_brush(struct explorer *explorer)
{
    bool on_wall = explorer->study.maze.grid.walls[cursor(explorer)];
    explorer->brush = explorer->brush != BRUSH_UP ? BRUSH_UP : on_wall ? BRUSH_ERASES : BRUSH_DRAWS;
    if (explorer->brush != BRUSH_UP && set_wall(explorer, !on_wall))
        act_find_path(explorer);
}

static void move_end(struct explorer *explorer, cell_t *end)
{
    if (explorer->study.maze.grid.walls[cursor(explorer)]) {
        buffer_append_text(&explorer->message, "That is a wall. Space erases it.");
        return;
    }
    *end = cursor(explorer);
    act_find_path(explorer);
}

void act_move_entrance(struct explorer *explorer)
{
    move_end(explorer, &explorer->study.maze.marks[0]);
}

void act_move_exit(struct explorer *explorer)
{
    move_end(explorer, &explorer->study.maze.exit);
}

void act_walk(struct explorer *explorer, enum direction direction, int cells)
{
    struct picture *picture = &explorer->picture;
    bool changed = false;
    for (int i = 0; i < cells; i++) {
        picture_move(picture, &explorer->study.maze.grid,
                     picture->cursor_x + (direction == RIGHT) - (direction == LEFT),
                     picture->cursor_y + (direction == DOWN) - (direction == UP));
        changed |=
            explorer->brush != BRUSH_UP && set_wall(explorer, explorer->brush == BRUSH_DRAWS);
    }
    if (changed)
        act_find_path(explorer);
}

/* Saving */

void act_ask_file_name(struct explorer *explorer)
{
    explorer->screen.typing = true;
}

static const char *typed_name(const struct explorer *explorer)
{
    return *explorer->file_name.text ? explorer->file_name.text : DEFAULT_FILE_NAME;
}

static void save(struct explorer *explorer)
{
    char *path = saving_path(typed_name(explorer));
    if (saving_write(&explorer->study, path, &explorer->message))
        explorer->unsaved = false;
    free(path);
}

void act_type_file_name(struct explorer *explorer, int key)
{
    explorer->screen.typing = key != KEY_ESCAPE && key != KEY_RETURN;
    if (key != KEY_RETURN) {
        field_key(&explorer->file_name, key);
        return;
    }
    char *path = saving_path(typed_name(explorer));
    if (file_exists(path))
        act_ask(explorer, "That file exists. Replace it?", save);
    else
        save(explorer);
    free(path);
}
