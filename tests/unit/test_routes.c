/* Every way of building a routing table, held equal to a plain search, cell for cell. */
#include "tests/support/check.h"

#include "common/base/rng.h"
#include "common/route/routes.h"
#include "common/route/sweep.h"

enum {
    LIST_MAX = 256
};

struct scene {
    struct grid grid;
    bool wrapped;
    cell_t targets[LIST_MAX], obstacles[LIST_MAX];
    int target_count, obstacle_count;
    struct rng rng;
    int seed;
};

static cell_t neighbour(const struct scene *scene, cell_t cell, enum direction direction)
{
    const struct grid *grid = &scene->grid;
    int x = grid_x(grid, cell) + (direction == RIGHT) - (direction == LEFT);
    int y = grid_y(grid, cell) + (direction == DOWN) - (direction == UP);
    if (scene->wrapped)
        return grid_cell(grid, (x + grid->width) % grid->width, (y + grid->height) % grid->height);
    return grid_cell(grid, x, y);
}

static int *plain_search(const struct scene *scene)
{
    int *hops = xcalloc(scene->grid.size, sizeof *hops);
    cell_t *queue = xcalloc(scene->grid.size, sizeof *queue);
    struct grid blocked = {0};
    grid_copy(&blocked, &scene->grid);
    for (int i = 0; i < scene->obstacle_count; i++)
        blocked.walls[scene->obstacles[i]] = 1;
    for (cell_t cell = 0; cell < blocked.size; cell++)
        hops[cell] = NO_ROUTE;
    int count = 0;
    for (int i = 0; i < scene->target_count; i++) {
        if (!blocked.walls[scene->targets[i]] && hops[scene->targets[i]] == NO_ROUTE)
            hops[queue[count++] = scene->targets[i]] = 0;
    }
    for (int i = 0; i < count; i++) {
        FOR_EACH_DIRECTION (direction) {
            cell_t next = neighbour(scene, queue[i], direction);
            if (!blocked.walls[next] && hops[next] == NO_ROUTE)
                hops[queue[count++] = next] = hops[queue[i]] + 1;
        }
    }
    grid_free(&blocked);
    free(queue);
    return hops;
}

static enum direction plain_next(const struct scene *scene, const int *hops, cell_t cell)
{
    static const enum direction tie_order[] = {UP, LEFT, RIGHT, DOWN};
    int fewest = NO_ROUTE;
    for (int i = 0; i < 4; i++)
        fewest = min_int(fewest, hops[neighbour(scene, cell, tie_order[i])]);
    for (int i = 0; i < 4 && fewest != NO_ROUTE && hops[cell] != 0; i++) {
        if (hops[neighbour(scene, cell, tie_order[i])] == fewest)
            return tie_order[i];
    }
    return NO_DIRECTION;
}

static void update_and_check(struct routes *routes, const struct scene *scene)
{
    const struct grid *grid = &scene->grid;
    routes_update(routes, (struct cell_list){scene->targets, scene->target_count},
                  (struct cell_list){scene->obstacles, scene->obstacle_count});
    int *hops = plain_search(scene);
    for (cell_t cell = 0; cell < grid->size; cell++) {
        int x = grid_x(grid, cell);
        int y = grid_y(grid, cell);
        if (routes_hops(routes, cell) != hops[cell] ||
            (grid_contains(grid, x, y) &&
             routes_next(routes, cell) != plain_next(scene, hops, cell)))
            fail_msg("seed %d, %dx%d, at %d,%d: %d hops for %d", scene->seed, grid->width,
                     grid->height, x, y, routes_hops(routes, cell), hops[cell]);
    }
    free(hops);
}

/* Walls and the border included. */
static cell_t any_cell(struct scene *scene)
{
    return rng_below(&scene->rng, scene->grid.size);
}

static void scatter(struct scene *scene, int seed, int width, int height)
{
    scene->seed = seed;
    scene->rng = rng_seeded(seed, 0);
    grid_reset(&scene->grid, width, height);
    for (int i = rng_below(&scene->rng, 4) * scene->grid.size / 7; i > 0; i--)
        scene->grid.walls[any_cell(scene)] = 1;
}

static void deal_lists(struct scene *scene, int targets_max, int obstacles_max)
{
    scene->target_count = rng_below(&scene->rng, targets_max + 1);
    scene->obstacle_count = rng_below(&scene->rng, obstacles_max + 1);
    for (int i = 0; i < LIST_MAX; i++) {
        scene->targets[i] = any_cell(scene);
        scene->obstacles[i] = any_cell(scene);
    }
}

/* One corridor, `length` cells long, that winds down from the top left. Returns its far end. */
static cell_t wind(struct scene *scene, int width, int height, int length)
{
    struct grid *grid = &scene->grid;
    grid_reset(grid, width, height);
    memset(grid->walls, 1, grid->size);
    cell_t cell = scene->targets[0] = grid_cell(grid, 0, 0);
    scene->target_count = 1;
    for (int i = 0; i < length - 1; i++) {
        grid->walls[cell] = 0;
        bool turning = i % (width + 1) >= width - 1;
        cell = grid_step(grid, cell, turning ? DOWN : i / (width + 1) % 2 ? LEFT : RIGHT);
    }
    grid->walls[cell] = 0;
    return cell;
}

static void every_kernel_matches_at_every_height(void **state)
{
    (void)state;
    struct scene scene = {0};
    for (int set = 0; routes_instruction_set_at(set); set++) {
        print_message("%s\n", routes_instruction_set_at(set));
        struct routes *routes = routes_create_with(set);
        for (int seed = 0; seed < 66 * 6; seed++) {
            scatter(&scene, seed, (int[]){1, 7, 20, 38, 63, 64}[seed / 66], 1 + seed % 66);
            routes_set_walls(routes, &scene.grid, false);
            for (int round = 0; round < 3; round++) {
                deal_lists(&scene, 1 + 4 * round, scene.grid.size / 20);
                update_and_check(routes, &scene);
            }
        }
        routes_destroy(routes);
    }
    grid_free(&scene.grid);
}

static void every_kernel_counts_past_a_byte(void **state)
{
    (void)state;
    struct scene scene = {0};
    for (int set = 0; routes_instruction_set_at(set); set++) {
        struct routes *routes = routes_create_with(set);
        for (scene.seed = 2079; scene.seed > 240; scene.seed -= scene.seed > 270 ? 41 : 1) {
            cell_t end = wind(&scene, 64, 64, scene.seed);
            routes_set_walls(routes, &scene.grid, false);
            update_and_check(routes, &scene);
            assert_int_equal(routes_hops(routes, end), scene.seed - 1);
            scene.obstacles[scene.obstacle_count++] = grid_cell(&scene.grid, 9, 0);
            update_and_check(routes, &scene);
            scene.obstacle_count = 0;
        }
        routes_destroy(routes);
    }
    grid_free(&scene.grid);
}

static void a_corridor_may_be_longer_than_16_bits(void **state)
{
    (void)state;
    struct scene scene = {0};
    struct routes *routes = routes_create();
    cell_t end = wind(&scene, 400, 400, 80000);
    routes_set_walls(routes, &scene.grid, false);
    update_and_check(routes, &scene);
    assert_int_equal(routes_hops(routes, end), 79999);
    scene.obstacles[scene.obstacle_count++] = grid_cell(&scene.grid, 5, 380);
    update_and_check(routes, &scene);
    assert_int_equal(routes_hops(routes, end), NO_ROUTE);
    scene.obstacle_count = 0;
    update_and_check(routes, &scene);
    assert_int_equal(routes_hops(routes, end), 79999);
    routes_destroy(routes);
    grid_free(&scene.grid);
}

static void repair_crosses_the_longest_count_that_an_entry_holds(void **state)
{
    (void)state;
    struct scene scene = {0};
    struct routes *routes = routes_create();
    cell_t cuts[8];
    for (int i = 0; i < COUNT_OF(cuts); i++)
        cuts[i] = wind(&scene, 256, 260, INT16_MAX - 3 + i);
    routes_set_walls(routes, &scene.grid, false);
    scene.obstacle_count = 1;
    for (int i = 0; i < 2 * COUNT_OF(cuts); i++) {
        scene.obstacles[0] = cuts[min_int(i, 2 * COUNT_OF(cuts) - 1 - i)];
        update_and_check(routes, &scene);
    }
    routes_destroy(routes);
    grid_free(&scene.grid);
}

/* Most changes are small, as in a game, and many land on or beside what is listed already. */
static void change_a_little(struct scene *scene)
{
    struct rng *rng = &scene->rng;
    for (int changes = rng_below(rng, 6); changes > 0; changes--) {
        bool is_target = rng_below(rng, 4) == 0;
        cell_t *list = is_target ? scene->targets : scene->obstacles;
        int *count = is_target ? &scene->target_count : &scene->obstacle_count;
        cell_t near = (rng_below(rng, 4) ? scene->obstacles : scene->targets)[rng_below(rng, 8)] +
                      (rng_below(rng, 4) ? scene->grid.offsets[rng_below(rng, 4)] : 0);
        *count = clamp_int(*count + rng_below(rng, 3) - 1, 0, LIST_MAX);
        list[rng_below(rng, *count + 1) % LIST_MAX] =
            rng_below(rng, 3) ? clamp_int(near, 0, scene->grid.size - 1) : any_cell(scene);
    }
}

static void check_repairs(bool wrapped, int width_min)
{
    struct scene scene = {.wrapped = wrapped};
    struct routes *routes = routes_create();
    for (int seed = 0; seed < 150; seed++) {
        scatter(&scene, seed, width_min + seed % 23, 1 + seed % 37);
        routes_set_walls(routes, &scene.grid, wrapped);
        deal_lists(&scene, 12, min_int(scene.grid.size / 16, LIST_MAX));
        for (int tick = 0; tick < 60; tick++) {
            update_and_check(routes, &scene);
            change_a_little(&scene);
        }
    }
    routes_destroy(routes);
    grid_free(&scene.grid);
}

static void repair_matches_after_every_change(void **state)
{
    (void)state;
    check_repairs(false, 65);
}

static void wrapped_boards_match_after_every_change(void **state)
{
    (void)state;
    check_repairs(true, 1);
    check_repairs(true, 60);
}

/* The method as it is defined, with no cell skipped. */
static bool plain_pass(const struct grid *grid, int *hops)
{
    bool changed = false;
    for (cell_t cell = 0; cell < grid->size; cell++) {
        for (int i = 0; i < 4 && !grid->walls[cell]; i++) {
            if (hops[cell + grid->offsets[i]] < hops[cell] - 1) {
                hops[cell] = hops[cell + grid->offsets[i]] + 1;
                changed = true;
            }
        }
    }
    return changed;
}

static void the_sweep_matches_plain_passes_after_each_one(void **state)
{
    (void)state;
    struct scene scene = {.target_count = 1};
    struct sweep sweep = {0};
    for (int seed = 0; seed < 120; seed++) {
        scatter(&scene, seed, 1 + seed, 1 + seed * 7 % 90);
        cell_t goal = scene.targets[0] = grid_cell(&scene.grid, rng_below(&scene.rng, 1 + seed),
                                                   rng_below(&scene.rng, scene.grid.height));
        scene.grid.walls[goal] = 0;
        int *final = plain_search(&scene);
        int *hops = xcalloc(scene.grid.size, sizeof *hops);
        for (cell_t cell = 0; cell < scene.grid.size; cell++)
            hops[cell] = cell == goal ? 0 : NO_ROUTE;
        sweep_begin(&sweep, &scene.grid, goal);
        for (int passes = 1; !sweep.finished; passes++) {
            sweep_pass(&sweep);
            bool same = plain_pass(&scene.grid, hops) != sweep.finished && sweep.passes == passes;
            for (cell_t cell = 0; cell < scene.grid.size; cell++)
                same &= sweep_hops(&sweep, cell) == hops[cell];
            if (!same)
                fail_msg("seed %d, pass %d", seed, passes);
        }
        assert_memory_equal(hops, final, scene.grid.size * sizeof *hops);
        free(hops);
        free(final);
    }
    sweep_free(&sweep);
    grid_free(&scene.grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_matches_at_every_height),
        cmocka_unit_test(every_kernel_counts_past_a_byte),
        cmocka_unit_test(a_corridor_may_be_longer_than_16_bits),
        cmocka_unit_test(repair_crosses_the_longest_count_that_an_entry_holds),
        cmocka_unit_test(repair_matches_after_every_change),
        cmocka_unit_test(wrapped_boards_match_after_every_change),
        cmocka_unit_test(the_sweep_matches_plain_passes_after_each_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
