#include "tools/bench/route_work.h"

#include <string.h>

#include "common/base/alloc.h"

enum {
    FOODS = 8,
    SNAKES = 8,
    LENGTH = 16
};

struct position {
    cell_t foods[FOODS];
    cell_t bodies[SNAKES][LENGTH]; /* head first */
};

static cell_t any_ground(const struct maze *maze, struct rng *rng)
{
    return maze->ground[rng_below(rng, maze->ground_count)];
}

struct route_work route_work_goals(const struct maze *maze, int updates, int target_count,
                                   struct rng *rng)
{
    struct route_work work = {updates, target_count, 0,
                              xcalloc(updates, target_count * sizeof(cell_t))};
    for (int i = 0; i < updates * target_count; i++)
        work.cells[i] = any_ground(maze, rng);
    return work;
}

static void restart(cell_t *body, const struct maze *maze, struct rng *rng)
{
    cell_t cell = any_ground(maze, rng);
    for (int i = 0; i < LENGTH; i++)
        body[i] = cell;
}

static void move_snake(struct position *position, int snake, const struct routes *routes,
                       const struct maze *maze, struct rng *rng)
{
    cell_t *body = position->bodies[snake];
    enum direction move = routes_next(routes, body[0]);
    cell_t head = move == NO_DIRECTION ? NO_CELL : grid_step(&maze->grid, body[0], move);
    for (int earlier = 0; earlier < snake; earlier++)
        head = head == position->bodies[earlier][0] ? NO_CELL : head;
    if (head == NO_CELL) {
        restart(body, maze, rng);
        return;
    }
    memmove(body + 1, body, (LENGTH - 1) * sizeof *body);
    body[0] = head;
    for (int i = 0; i < FOODS; i++) {
        if (position->foods[i] == head)
            position->foods[i] = any_ground(maze, rng);
    }
}

struct route_work route_work_game(const struct maze *maze, int ticks, struct rng *rng)
{
    struct position position;
    for (int i = 0; i < FOODS; i++)
        position.foods[i] = any_ground(maze, rng);
    for (int i = 0; i < SNAKES; i++)
        restart(position.bodies[i], maze, rng);

    struct route_work work = {ticks, FOODS, SNAKES * LENGTH, xcalloc(ticks, sizeof position)};
    struct routes *routes = routes_create();
    routes_set_walls(routes, &maze->grid, false);
    for (int tick = 0; tick < ticks; tick++) {
        memcpy((char *)work.cells + tick * sizeof position, &position, sizeof position);
        routes_update(routes, route_work_targets(&work, tick), route_work_obstacles(&work, tick));
        for (int snake = 0; snake < SNAKES; snake++)
            move_snake(&position, snake, routes, maze, rng);
    }
    routes_destroy(routes);
    return work;
}
