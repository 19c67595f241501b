#include "common/game/food_routes.h"

static struct cell_list list_bodies(struct buffer *bodies, const struct world *world)
{
    bodies->size = 0;
    FOR_EACH_SNAKE (id, world->alive & ~world->ghosts) {
        const struct snake *snake = &world->snakes[id];
        int staying = snake->length - 1; /* a tail that stays put is there twice */
        cell_t *cells = (cell_t *)buffer_reserve(bodies, staying * sizeof *cells);
        for (int i = 0; i < staying; i++)
            cells[i] = snake_segment(snake, i);
        bodies->size += staying * sizeof *cells;
    }
    return (struct cell_list){(cell_t *)bodies->bytes, (int)(bodies->size / sizeof(cell_t))};
}

const struct routes *food_routes_get(struct food_routes *table, const struct world *world)
{
    if (!table->routes)
        table->routes = routes_create();
    if (table->walls_version != world->walls_version)
        routes_set_walls(table->routes, &world->grid, world->rules.wrapped);
    else if (table->tick == world->tick)
        return table->routes;

    routes_update(table->routes, (struct cell_list){world->food, world->food_count},
                  list_bodies(&table->bodies, world));
    table->walls_version = world->walls_version;
    table->tick = world->tick;
    return table->routes;
}

void food_routes_free(struct food_routes *table)
{
    if (table->routes)
        routes_destroy(table->routes);
    buffer_free(&table->bodies);
    *table = (struct food_routes){0};
}
