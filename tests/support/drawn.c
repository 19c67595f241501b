#include "tests/support/drawn.h"

#include "tests/support/check.h"

enum {
    DRAWN_LENGTH_MAX = 256
};

static char mark_at(const struct grid *grid, const char *drawing, cell_t cell)
{
    int x = grid_x(grid, cell);
    int y = grid_y(grid, cell);
    return grid_contains(grid, x, y) ? drawing[y * (grid->width + 1) + x] : '#';
}

static cell_t piece_behind(const struct world *world, const char *drawing, cell_t cell)
{
    FOR_EACH_DIRECTION (way) {
        cell_t beside = world_step(world, cell, way);
        if (mark_at(&world->grid, drawing, beside) == "^<>v"[direction_opposite(way)])
            return beside;
    }
    return NO_CELL;
}

static void place_snake(struct world *world, const char *drawing, int id, cell_t head)
{
    cell_t body[DRAWN_LENGTH_MAX];
    int length = 0;
    for (cell_t cell = head; cell != NO_CELL; cell = piece_behind(world, drawing, cell)) {
        require(length < DRAWN_LENGTH_MAX);
        body[length++] = cell;
    }
    world_place_snake(world, id, body, length, false);
}

void drawn_world(struct world *world, const char *rules, const char *drawing)
{
    struct grid grid = {0};
    int width = (int)strcspn(drawing, "\n");
    grid_reset(&grid, width, ((int)strlen(drawing) + 1) / (width + 1));
    for (cell_t cell = 0; cell < grid.size; cell++)
        grid.walls[cell] = mark_at(&grid, drawing, cell) == '#';
    int slots = 0;
    while (strchr(drawing, 'A' + slots))
        slots++;
    world_reset(world, &rule_set_named(rules, &(struct error){0})->rules, &grid, slots);

    for (cell_t cell = 0; cell < grid.size; cell++) {
        char mark = mark_at(&grid, drawing, cell);
        if (mark == '$')
            world_add_food(world, cell);
        else if (mark == '!')
            world_add_hazard(world, cell);
        else if (mark >= 'A' && mark < 'A' + slots)
            place_snake(world, drawing, mark - 'A', cell);
    }
    grid_free(&grid);
}
