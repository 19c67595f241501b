#include "tools/battlesnake/position.h"

#include "common/base/alloc.h"

enum {
    HEAD_AND_NECK = 2
};

const char *position_cause_name(enum cause cause)
{
    static const char *const names[CAUSE_COUNT] = {
        [CAUSE_WALL] = "wall-collision",  [CAUSE_SELF] = "snake-self-collision",
        [CAUSE_BODY] = "snake-collision", [CAUSE_HEAD_ON] = "head-collision",
        [CAUSE_HUNGER] = "out-of-health", [CAUSE_HAZARD] = "hazard",
    };
    return names[cause] ? names[cause] : "";
}

void position_free(struct position *position)
{
    buffer_free(&position->points);
}

static bool check_body(const struct world *world, const cell_t *body, int length,
                       struct error *error)
{
    bool in_tail = false;
    for (int i = 0; i < length; i++) {
        struct point point = point_of(&world->grid, body[i]);
        if (world_snake_at(world, body[i]) != NO_SNAKE)
            return error_input(error, "(%d,%d) is on another snake", point.x, point.y);
        if (i == 0)
            continue;
        if (body[i] == body[i - 1])
            in_tail = true;
        else if (in_tail)
            return error_input(error, "only the tail may repeat, but (%d,%d) follows a repeat",
                               point.x, point.y);
        else if (world_direction(world, body[i - 1], body[i]) == NO_DIRECTION)
            return error_input(error, "(%d,%d) is not next to the cell before it", point.x,
                               point.y);
    }
    return true;
}

static int compare_cells(const void *a, const void *b)
{
    return *(const cell_t *)a - *(const cell_t *)b;
}

/* Sorts the body. */
static bool check_no_crossing(const struct grid *grid, cell_t *body, int length,
                              struct error *error)
{
    while (length > 1 && body[length - 1] == body[length - 2])
        length--;
    qsort(body, (size_t)length, sizeof *body, compare_cells);
    for (int i = 1; i < length; i++) {
        struct point point = point_of(grid, body[i]);
        if (body[i] == body[i - 1])
            return error_input(error, "it crosses itself at (%d,%d)", point.x, point.y);
    }
    return true;
}

/* How many cells, from the head, are on no other snake. */
static int free_length(const struct world *world, const cell_t *body, int length)
{
    int count = 0;
    while (count < length && world_snake_at(world, body[count]) == NO_SNAKE)
        count++;
    return count;
}

static bool place_snake(const struct position *position, const struct position_snake *snake,
                        struct world *world, struct error *error)
{
    int length = snake->body.count;
    if (length >= world_length_max(world))
        return error_input(error, "a length of %d is more than this board can hold", length);
    cell_t *body = xcalloc(2 * (size_t)length, sizeof *body);
    cell_t *copy = body + length;
    for (int i = 0; i < length; i++)
        body[i] = copy[i] = point_cell(&world->grid, position_points(position, snake->body)[i]);
    if (position->is_request)
        length = free_length(world, body, length);
    bool sound = check_body(world, body, length, error);
    if (sound && !check_no_crossing(&world->grid, copy, length, error)) {
        sound = position->is_request;
        length = HEAD_AND_NECK;
    }
    if (sound && length > 0) {
        world_place_snake(world, snake->slot, body, length, false);
        world->snakes[snake->slot].health = snake->health;
    }
    free(body);
    return sound;
}

static bool build_on(const struct position *position, const struct grid *grid, struct world *world,
                     struct error *error)
{
    world_reset(world, &position->rules, grid, position->slots);
    world->tick = position->turn;
    for (int i = 0; i < position->food.count; i++) {
        cell_t cell = point_cell(grid, position_points(position, position->food)[i]);
        if (!(world->cells[cell] & CELL_FOOD))
            world_add_food(world, cell);
    }
    for (int i = 0; i < position->hazards.count; i++)
        world_add_hazard(world, point_cell(grid, position_points(position, position->hazards)[i]));
    int first = position->you == NO_SNAKE ? 0 : position->you;
    for (int laid = 0; laid < position->snake_count; laid++) {
        int i = (first + laid) % position->snake_count;
        const struct position_snake *snake = &position->snakes[i];
        if (snake->cause == CAUSE_NONE && !place_snake(position, snake, world, error)) {
            error_prefix(error, "snake %d", i + 1);
            return false;
        }
    }
    return true;
}

/* Whether there were any. */
static bool wall_off_lethal_hazards(const struct position *position, const struct world *world,
                                    struct grid *grid)
{
    const struct rules *rules = &world->rules;
    bool found = false;
    for (int i = 0; i < position->hazards.count; i++) {
        cell_t cell = point_cell(grid, position_points(position, position->hazards)[i]);
        int loss = rules->hunger + rules->hazard_damage * world_hazard_at(world, cell);
        if (loss >= HEALTH_MAX && !(world->cells[cell] & (CELL_FOOD | CELL_SNAKE))) {
            grid->walls[cell] = 1;
            found = true;
        }
    }
    return found;
}

bool position_build(const struct position *position, bool lethal_as_walls, struct world *world,
                    struct grid *scratch, struct error *error)
{
    grid_reset(scratch, position->width, position->height);
    if (!build_on(position, scratch, world, error))
        return false;
    if (lethal_as_walls && wall_off_lethal_hazards(position, world, scratch))
        return build_on(position, scratch, world, error);
    return true;
}
