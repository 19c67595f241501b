#include "common/game/official_start.h"

#include <stdlib.h>

#include "common/game/change.h"
#include "common/game/food.h"

enum {
    FIXED_SIDE_MIN = 7,
    FIXED_SNAKES_MAX = 8,
    QUADRANT_SIDE_MIN = 11,
    QUADRANT_SNAKES_MAX = 16,
    FED_SNAKES_MAX_WHEN_SMALL = 4,
};

/* Battlesnake's coordinates, from the bottom left. It matters on boards with no middle row. */
struct spot {
    int x, y;
};

static cell_t cell_at(const struct grid *grid, struct spot spot)
{
    return grid_cell(grid, spot.x, grid->height - 1 - spot.y);
}

static struct spot centre_of(const struct grid *grid)
{
    return (struct spot){(grid->width - 1) / 2, (grid->height - 1) / 2};
}

static bool is_square_from(const struct grid *grid, int side_min)
{
    return grid->width == grid->height && grid->width >= side_min;
}

static void shuffle_four(struct spot spots[4], struct rng *rng)
{
    for (int i = 3; i > 0; i--) {
        int j = rng_below(rng, i + 1);
        struct spot swapped = spots[i];
        spots[i] = spots[j];
        spots[j] = swapped;
    }
}

static void deal_fixed(int side, struct spot *starts, struct rng *rng)
{
    int near = 1;
    int middle = (side - 1) / 2;
    int far = side - 2;
    struct spot groups[2][4] = {
        {{near, near}, {near, far}, {far, near}, {far, far}},
        {{near, middle}, {middle, near}, {middle, far}, {far, middle}},
    };
    shuffle_four(groups[0], rng);
    shuffle_four(groups[1], rng);
    int first = rng_below(rng, 2);
    for (int i = 0; i < FIXED_SNAKES_MAX; i++)
        starts[i] = groups[first ^ (i / 4)][i % 4];
}

static void deal_quadrants(int side, struct spot *starts, struct rng *rng)
{
    int near = side / 2 / 3;
    int far = side / 2 - near;
    int first = rng_below(rng, 4);
    for (int turn = 0; turn < 4; turn++) {
        struct spot spots[4] = {{near, near}, {near, far}, {far, near}, {far, far}};
        shuffle_four(spots, rng);
        int quadrant = (first + turn) % 4;
        for (int i = 0; i < 4; i++) {
            starts[turn + 4 * i] = (struct spot){quadrant & 1 ? side - 1 - spots[i].x : spots[i].x,
                                                 quadrant & 2 ? side - 1 - spots[i].y : spots[i].y};
        }
    }
}

/* One colour of the checkerboard, so that heads can meet but never swap; and not the centre. */
static void deal_at_random(const struct grid *grid, struct spot *starts, int count, struct rng *rng)
{
    cell_t centre = cell_at(grid, centre_of(grid));
    for (int dealt = 0; dealt < count;) {
        int x = rng_below(rng, grid->width);
        struct spot spot = {x, rng_below(rng, grid->height)};
        bool usable = (spot.x + spot.y) % 2 == 0 && cell_at(grid, spot) != centre;
        for (int i = 0; i < dealt; i++)
            usable &= cell_at(grid, starts[i]) != cell_at(grid, spot);
        if (usable)
            starts[dealt++] = spot;
    }
}

int official_start_capacity(int width, int height)
{
    int centre_is_even = ((width - 1) / 2 + (height - 1) / 2) % 2 == 0;
    int capacity = (width * height + 1) / 2 - centre_is_even;
    bool small_square = width == height && width < FIXED_SIDE_MIN;
    return small_square ? min_int(capacity, FIXED_SNAKES_MAX) : capacity;
}

static bool lies_outward(int food, int head, int centre)
{
    return (food < head && head < centre) || (centre < head && head < food);
}

static void add_food_near(struct world *world, struct spot head, struct rng *rng)
{
    const struct grid *grid = &world->grid;
    struct spot centre = centre_of(grid);
    cell_t choices[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        struct spot spot = {head.x + (i & 1 ? 1 : -1), head.y + (i & 2 ? 1 : -1)};
        cell_t cell = cell_at(grid, spot);
        bool in_corner = (spot.x == 0 || spot.x == grid->width - 1) &&
                         (spot.y == 0 || spot.y == grid->height - 1);
        if (!world->cells[cell] && !in_corner && cell != cell_at(grid, centre) &&
            (lies_outward(spot.x, head.x, centre.x) || lies_outward(spot.y, head.y, centre.y)))
            choices[count++] = cell;
    }
    if (count > 0)
        world_add_food(world, choices[rng_below(rng, count)]);
}

static void add_first_food(struct world *world, const struct spot *starts, struct spawner *spawner)
{
    const struct grid *grid = &world->grid;
    if (!is_square_from(grid, FIXED_SIDE_MIN)) {
        food_scatter(world, snake_set_count(world->alive), spawner);
        return;
    }
    if (world->slots <= FED_SNAKES_MAX_WHEN_SMALL || grid->width >= QUADRANT_SIDE_MIN) {
        FOR_EACH_SNAKE (id, world->alive)
            add_food_near(world, starts[id], &spawner->rng);
    }
    world_add_food(world, cell_at(grid, centre_of(grid)));
}

/* Where a person goes who presses nothing. The official engine has no headings. */
static enum direction heading_inward(const struct grid *grid, struct spot spot)
{
    int right = centre_of(grid).x - spot.x;
    int up = centre_of(grid).y - spot.y;
    if (abs(right) > abs(up))
        return right > 0 ? RIGHT : LEFT;
    return up >= 0 ? UP : DOWN;
}

void official_start(struct world *world, snake_set snakes, struct spawner *spawner)
{
    const struct grid *grid = &world->grid;
    struct spot starts[SNAKES_MAX];
    if (world->slots <= FIXED_SNAKES_MAX && is_square_from(grid, FIXED_SIDE_MIN))
        deal_fixed(grid->width, starts, &spawner->rng);
    else if (world->slots <= QUADRANT_SNAKES_MAX && is_square_from(grid, QUADRANT_SIDE_MIN))
        deal_quadrants(grid->width, starts, &spawner->rng);
    else
        deal_at_random(grid, starts, world->slots, &spawner->rng);

    for (int id = 0; id < world->slots; id++) {
        if (snake_set_has(snakes, id))
            change_hatch(world, id, cell_at(grid, starts[id]), heading_inward(grid, starts[id]),
                         false);
    }
    if (!world->rules.constricts)
        add_first_food(world, starts, spawner);
}
