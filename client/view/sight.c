#include "client/view/sight.h"

#include "common/base/alloc.h"

enum {
    CRASH_TICKS = 6,
    OWN_CRASH_TICKS = 20,
};

/* Of what has closed, only the rim is drawn: the board shrinks, rather than turning red. */
static enum spot_kind closed_at(struct area safe, int x, int y)
{
    struct area rim = {safe.left - 1, safe.top - 1, safe.right + 1, safe.bottom + 1};
    return area_contains(rim, x, y) ? SPOT_CLOSED : SPOT_GROUND;
}

static enum spot_kind terrain_at(const struct world *world, int x, int y)
{
    uint32_t contents = world->cells[grid_cell(&world->grid, x, y)];
    bool is_safe = area_contains(world->safe, x, y);
    if (contents & CELL_WALL)
        return is_safe || world->rules.family != FAMILY_ARENA ? SPOT_WALL
                                                              : closed_at(world->safe, x, y);
    if (contents & CELL_FOOD)
        return SPOT_FOOD;
    if (contents & CELL_HAZARD)
        return SPOT_HAZARD;
    bool is_doomed = world->closes_at_tick && is_safe && !area_contains(world->next_safe, x, y);
    return is_doomed ? SPOT_CLOSING : SPOT_GROUND;
}

static void mark(const struct sight *sight, cell_t cell, struct spot spot)
{
    const struct grid *grid = &sight->scene->mirror->world.grid;
    int x = grid_x(grid, cell) - sight->cells.x, y = grid_y(grid, cell) - sight->cells.y;
    if (x >= 0 && x < sight->cells.width && y >= 0 && y < sight->cells.height)
        *sight_spot(sight, x, y) = spot;
}

/* A snake's body, with the guessed steps in front and as many fewer behind. */
struct figure {
    const struct snake *snake;
    int steps;
    cell_t ahead[GUESS_STEPS_MAX];
    enum direction heading;
};

static struct figure figure_of(const struct game_scene *scene, int id)
{
    const struct world *world = &scene->mirror->world;
    struct figure figure = {&world->snakes[id], .heading = world->snakes[id].heading};
    int own = scene_own_index(scene, id);
    if (own < 0)
        return figure;
    cell_t head = figure.snake->head;
    for (; figure.steps < scene->guesses[own].steps; figure.steps++) {
        figure.heading = scene->guesses[own].moves[figure.steps];
        head = figure.ahead[figure.steps] = world_step(world, head, figure.heading);
        if (world->cells[head] & CELL_WALL)
            break;
    }
    if (scene->aims[own])
        figure.heading = (enum direction)__builtin_ctz(scene->aims[own]);
    return figure;
}

static cell_t figure_cell(const struct figure *figure, int index)
{
    return index < figure->steps ? figure->ahead[figure->steps - 1 - index]
                                 : snake_segment(figure->snake, index - figure->steps);
}

static unsigned link_to(const struct world *world, cell_t from, cell_t to)
{
    return from == to ? 0 : (1U << world_direction(world, from, to)) & 0xf;
}

/* From the tail, so that where segments share a cell the one nearest the head shows. */
static void mark_snake(const struct sight *sight, int id)
{
    const struct world *world = &sight->scene->mirror->world;
    struct figure figure = figure_of(sight->scene, id);
    cell_t behind = figure_cell(&figure, figure.snake->length - 1);
    for (int index = figure.snake->length - 1; index >= 0; index--) {
        cell_t cell = figure_cell(&figure, index);
        cell_t in_front = index > 0 ? figure_cell(&figure, index - 1) : cell;
        mark(sight, cell,
             (struct spot){
                 .kind = index > 0 ? SPOT_BODY : SPOT_HEAD,
                 .snake = (uint8_t)id,
                 .links = (uint8_t)(link_to(world, cell, behind) | link_to(world, cell, in_front)),
                 .heading = (uint8_t)figure.heading,
                 .is_neck = index == 1,
                 .is_ghost = snake_set_has(world->ghosts, id),
             });
        behind = cell;
    }
}

static bool crashed_lately(const struct game_scene *scene, int id)
{
    const struct world *world = &scene->mirror->world;
    const struct snake *snake = scene_snake(scene, id);
    int ticks = scene_own_index(scene, id) >= 0 ? OWN_CRASH_TICKS : CRASH_TICKS;
    return snake && !scene_is_alive(scene, id) && snake->cause != CAUSE_NONE &&
           snake->cause != CAUSE_LEFT && snake->length > 0 &&
           world->tick - snake->since_tick < ticks;
}

static void mark_crash(const struct sight *sight, int id)
{
    const struct world *world = &sight->scene->mirror->world;
    const struct snake *snake = &world->snakes[id];
    /* One that hit the border has its head there, where nothing is drawn. */
    const struct grid *grid = &world->grid;
    int x = clamp_int(grid_x(grid, snake->head), 0, grid->width - 1);
    int y = clamp_int(grid_y(grid, snake->head), 0, grid->height - 1);
    mark(sight, grid_cell(grid, x, y), (struct spot){SPOT_CRASH, (uint8_t)id});
}

void sight_open(struct sight *sight, const struct game_scene *scene, struct rect cells)
{
    const struct world *world = &scene->mirror->world;
    size_t count = (size_t)cells.width * cells.height;
    *sight = (struct sight){scene, cells, xcalloc(count + 1, sizeof(struct spot))};
    for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x++)
            sight_spot(sight, x, y)->kind = (uint8_t)terrain_at(world, cells.x + x, cells.y + y);
    }
    /* A solo snake stays where it ended, so that the player can see what went wrong. */
    snake_set shown = scene_is_solo(scene) && world->snakes[0].length > 0 ? 1 : world->alive;
    FOR_EACH_SNAKE (id, shown & world->ghosts)
        mark_snake(sight, id);
    FOR_EACH_SNAKE (id, shown & ~world->ghosts)
        mark_snake(sight, id);
    FOR_EACH_SNAKE (id, world->seated) {
        if (crashed_lately(scene, id))
            mark_crash(sight, id);
    }
    for (int own = 0; own < scene->own_count; own++) {
        if (scene_is_alive(scene, scene->own[own]))
            mark_snake(sight, scene->own[own]);
    }
}

void sight_close(struct sight *sight)
{
    free(sight->spots);
}

cell_t sight_head(const struct game_scene *scene, int snake)
{
    struct figure figure = figure_of(scene, snake);
    return figure.steps ? figure.ahead[figure.steps - 1] : figure.snake->head;
}
