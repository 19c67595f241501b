#include "common/game/world.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/base/rng.h"
#include "common/game/change.h"

/* Room in a ring for a repeated tail, and for look-ahead past the turn cap. */
enum {
    SPARE_SEGMENTS = 64
};

enum direction world_direction(const struct world *world, cell_t from, cell_t to)
{
    if (!world_is_on_board(world, from))
        return NO_DIRECTION;
    FOR_EACH_DIRECTION (direction) {
        if (world_step(world, from, direction) == to)
            return direction;
    }
    return NO_DIRECTION;
}

snake_set world_team(const struct world *world, int id)
{
    snake_set team = 0;
    for (int other = 0; other < world->slots; other++)
        team |= (snake_set)(world->snakes[other].team == world->snakes[id].team) << other;
    return team;
}

static uint64_t hash_in(uint64_t hash, uint64_t value)
{
    return rng_mix(hash + value);
}

static uint64_t hash_area(uint64_t hash, struct area area)
{
    return hash_in(hash_in(hash_in(hash_in(hash, area.left), area.top), area.right), area.bottom);
}

uint32_t world_checksum(const struct world *world)
{
    uint64_t hash = hash_in(hash_in(rng_mix(world->tick + 1U), world->seated), world->ghosts);
    hash = hash_area(hash_area(hash_in(hash, world->alive), world->safe), world->next_safe);
    FOR_EACH_SNAKE (id, world->seated)
        hash = hash_in(hash, world->snakes[id].points);
    FOR_EACH_SNAKE (id, world->alive) {
        const struct snake *snake = &world->snakes[id];
        hash = hash_in(hash_in(hash, snake->health), snake->heading);
        for (int i = 0; i < snake->length; i++)
            hash = hash_in(hash, snake_segment(snake, i));
    }
    for (int i = 0; i < world->food_count; i++)
        hash = hash_in(hash, world->food[i]);
    return (uint32_t)hash;
}

/* A snake grows one cell a turn at most, and never outgrows the board. */
static uint32_t ring_size_for(const struct rules *rules, const struct grid *grid)
{
    int area = grid->width * grid->height;
    int longest = (rules->turn_cap ? min_int(area, rules->turn_cap) : area) + SPARE_SEGMENTS;
    uint32_t size = SPARE_SEGMENTS;
    while (size <= (uint32_t)longest)
        size *= 2;
    return size;
}

int world_length_max(const struct world *world)
{
    return (int)world->snakes[0].ring_mask;
}

/* Keeps the memory of a world that has the same shape, so that game after game allocates nothing.
 */
static void make_room(struct world *world, const struct rules *rules, const struct grid *grid,
                      int slots)
{
    assert(slots >= 1 && slots <= SNAKES_MAX);
    uint32_t ring_size = ring_size_for(rules, grid);
    if (slots != world->slots || grid->size != world->grid.size ||
        ring_size - 1 != world->snakes[0].ring_mask) {
        size_t food_max = (size_t)min_int(FOOD_MAX, grid->size);
        world->cells = xrealloc(world->cells, grid->size * sizeof *world->cells);
        world->snakes = xrealloc(world->snakes, slots * sizeof *world->snakes);
        world->food = xrealloc(world->food, food_max * sizeof *world->food);
        world->rings = xrealloc(world->rings, (size_t)slots * ring_size * sizeof *world->rings);
    }
    for (int id = 0; id < slots; id++) {
        world->snakes[id] = (struct snake){
            .ring = world->rings + (size_t)id * ring_size,
            .ring_mask = ring_size - 1,
            .team = (uint8_t)id,
            .killer = NO_SNAKE,
        };
    }
    grid_copy(&world->grid, grid);
    world->rules = *rules;
    world->slots = slots;
    world->walls_version++;
}

static void lay_cells(uint32_t *restrict cells, const struct grid *grid)
{
    const uint8_t *restrict walls = grid->walls;
    int size = grid->size;
    int stride = grid->stride;
    for (cell_t cell = 0; cell < size; cell++)
        cells[cell] = walls[cell] * (uint32_t)CELL_WALL;
    for (int x = 0; x < stride; x++)
        cells[x] = cells[size - 1 - x] = CELL_WALL | CELL_EDGE;
    for (cell_t row = stride; row < size; row += stride)
        cells[row - 1] = cells[row] = CELL_WALL | CELL_EDGE;
}

void world_reset(struct world *world, const struct rules *rules, const struct grid *grid, int slots)
{
    make_room(world, rules, grid, slots);
    lay_cells(world->cells, grid);
    world->tick = world->food_count = world->closes_at_tick = 0;
    world->seated = world->alive = world->ghosts = 0;
    world->safe = world->next_safe = (struct area){0, 0, grid->width, grid->height};
}

static void copy_snake(struct snake *to, const struct snake *from)
{
    cell_t *ring = to->ring;
    *to = *from;
    to->ring = ring;
    for (int i = 0; i < from->length; i++)
        change_segment(to, i, snake_segment(from, i));
}

void world_copy(struct world *to, const struct world *from)
{
    make_room(to, &from->rules, &from->grid, from->slots);
    memcpy(to->cells, from->cells, from->grid.size * sizeof *to->cells);
    memcpy(to->food, from->food, from->food_count * sizeof *to->food);
    for (int id = 0; id < from->slots; id++)
        copy_snake(&to->snakes[id], &from->snakes[id]);
    to->tick = from->tick;
    to->seated = from->seated;
    to->alive = from->alive;
    to->ghosts = from->ghosts;
    to->food_count = from->food_count;
    to->safe = from->safe;
    to->next_safe = from->next_safe;
    to->closes_at_tick = from->closes_at_tick;
}

void world_free(struct world *world)
{
    free(world->cells);
    free(world->snakes);
    free(world->food);
    free(world->rings);
    grid_free(&world->grid);
    *world = (struct world){.walls_version = world->walls_version};
}

void world_place_snake(struct world *world, int id, const cell_t *body, int length, bool ghost)
{
    assert(length >= 1 && length <= world_length_max(world) && !snake_set_has(world->alive, id));
    struct snake *snake = &world->snakes[id];
    bool has_neck = length > 1 && body[1] != body[0];
    snake->front = 0;
    snake->head = body[0];
    snake->length = length;
    snake->health = HEALTH_MAX;
    snake->since_tick = world->tick;
    snake->heading = (uint8_t)(has_neck ? world_direction(world, body[1], body[0]) : UP);
    snake->cause = CAUSE_NONE;
    snake->killer = NO_SNAKE;
    for (int i = 0; i < length; i++)
        snake->ring[i] = body[i];

    world->seated |= snake_bit(id);
    world->alive |= snake_bit(id);
    if (ghost)
        world->ghosts |= snake_bit(id);
    else
        change_mark_body(world, id, 0);
}

void world_add_food(struct world *world, cell_t cell)
{
    assert(world->food_count < FOOD_MAX && !(world->cells[cell] & CELL_FOOD));
    world->cells[cell] |= CELL_FOOD | (uint32_t)world->food_count << CELL_FOOD_SLOT_SHIFT;
    world->food[world->food_count++] = cell;
}

void world_add_hazard(struct world *world, cell_t cell)
{
    if (world_hazard_at(world, cell) < HAZARD_LAYERS_MAX)
        world->cells[cell] += 1 << CELL_HAZARD_SHIFT;
}
