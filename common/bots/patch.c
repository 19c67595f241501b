#include "common/bots/patch.h"

#include "common/bots/danger.h"
#include "common/game/closing.h"

/* Where a span of `span` cells starts so as to have `centre` in its middle. */
static int span_start(int centre, int span, int side, bool wrapped)
{
    if (wrapped && span < side)
        return (centre - span / 2 + side) % side;
    return clamp_int(centre - span / 2, 0, side - span);
}

static uint64_t low_bits(int count)
{
    return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

static uint64_t pack_walls(const uint8_t *walls, int count)
{
    uint64_t bits = 0;
    int x = 0;
    for (; x + 8 <= count; x += 8) {
        uint64_t bytes = 0;
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
            bytes |= (uint64_t)walls[x + i] << 8 * i;
        bits |= bytes * 0x0102040810204080U >> 56 << x; /* gathers the low bit of each byte */
    }
    for (; x < count; x++)
        bits |= (uint64_t)walls[x] << x;
    return bits;
}

static void cut_ground(struct patch *patch, const struct grid *grid)
{
    int before_edge = min_int(patch->width, grid->width - patch->left);
    for (int y = 0; y < patch->height; y++) {
        const uint8_t *row = grid->walls + grid_cell(grid, 0, (patch->top + y) % grid->height);
        uint64_t walls = pack_walls(row + patch->left, before_edge);
        if (before_edge < patch->width)
            walls |= pack_walls(row, patch->width - before_edge) << before_edge;
        patch->ground.rows[y + 1] = ~walls & low_bits(patch->width);
    }
}

static void mark_hazards(struct patch *patch, const struct world *world)
{
    const struct grid *grid = &world->grid;
    for (int y = 0; y < patch->height; y++) {
        cell_t row = grid_cell(grid, 0, (patch->top + y) % grid->height);
        for (int x = 0, column = patch->left; x < patch->width; x++, column++) {
            int damage = danger_hazard_damage(world, row + column % grid->width);
            struct spot spot = {y + 1, (uint64_t)1 << x};
            if (damage + world->rules.hunger >= HEALTH_MAX)
                plane_remove(&patch->ground, spot);
            else if (damage > 0)
                plane_add(&patch->poor, spot);
        }
    }
}

void patch_plane_of(const struct patch *patch, struct area area, struct plane *plane)
{
    uint64_t columns = low_bits(max_int(area.right - patch->left, 0)) &
                       ~low_bits(max_int(area.left - patch->left, 0));
    *plane = (struct plane){0};
    for (int y = 0; y < patch->height; y++)
        if (patch->top + y >= area.top && patch->top + y < area.bottom)
            plane->rows[y + 1] = columns;
}

static void mark_closing(struct patch *patch, struct area safe, int tick)
{
    struct plane stays;
    patch_plane_of(patch, safe, &stays);
    for (int row = 1; row <= patch->height; row++)
        patch->poor.rows[row] |= ~stays.rows[row];
    patch->closes_at_tick = tick;
}

void patch_close_in(struct patch *patch, const struct world *world, int steps)
{
    struct plane stays;
    patch_plane_of(patch, closing_area(&world->grid, steps), &stays);
    for (int row = 1; row <= patch->height; row++)
        patch->ground.rows[row] &= stays.rows[row];
    mark_closing(patch, closing_area(&world->grid, steps + 1),
                 closing_tick(&world->rules, steps + 1));
}

static void mark_rim(struct patch *patch, const struct grid *grid, bool wrapped)
{
    bool over_sides = wrapped && !patch->wraps_across;
    bool over_ends = wrapped && !patch->wraps_down;
    uint64_t sides = over_sides || patch->left > 0;
    if (over_sides || patch->left + patch->width < grid->width)
        sides |= (uint64_t)1 << (patch->width - 1);
    for (int row = 1; row <= patch->height; row++)
        patch->rim.rows[row] = sides;
    if (over_ends || patch->top > 0)
        patch->rim.rows[1] = UINT64_MAX;
    if (over_ends || patch->top + patch->height < grid->height)
        patch->rim.rows[patch->height] = UINT64_MAX;
}

/* Food behind the closing walls is not worth the risk; food in a hazard is. */
static void list_food(struct patch *patch, const struct world *world)
{
    for (int i = 0; i < world->food_count && patch->food_count < PATCH_FOOD_MAX; i++) {
        cell_t cell = world->food[i];
        if (patch_spot(patch, &world->grid, cell).bit && !danger_closing_depth(world, cell))
            patch->food[patch->food_count++] = cell;
    }
}

void patch_cut(struct patch *patch, const struct world *world, cell_t centre)
{
    const struct grid *grid = &world->grid;
    bool wrapped = world->rules.wrapped;
    int width = min_int(grid->width, PATCH_WIDTH_MAX);
    int height = min_int(grid->height, PATCH_HEIGHT_MAX);
    *patch = (struct patch){
        .left = span_start(grid_x(grid, centre), width, grid->width, wrapped),
        .top = span_start(grid_y(grid, centre), height, grid->height, wrapped),
        .width = width,
        .height = height,
        .wraps_across = wrapped && width == grid->width,
        .wraps_down = wrapped && height == grid->height,
    };
    cut_ground(patch, grid);
    mark_rim(patch, grid, wrapped);
    list_food(patch, world);
    if (world->rules.hazard_damage > 0)
        mark_hazards(patch, world);
    if (world->closes_at_tick)
        mark_closing(patch, world->next_safe, world->closes_at_tick);
}
