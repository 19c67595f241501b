/* Every start and every sequence of food on small boards. What the autopilot does after a meal
 * depends only on the body and the food, so each body needs to be tried just once. */
#include "common/base/buffer.h"
#include "common/bots/autopilot/autopilot.h"
#include "common/game/turn.h"
#include "tests/support/check.h"

enum {
    CELLS_MAX = 25,
    TABLE_SIZE = 1 << 17
};

struct body {
    int length;
    cell_t cells[CELLS_MAX];
};

struct survey {
    const struct rules *rules;
    const struct grid *grid;
    int area;
    struct world world;
    struct bot bot;
    struct buffer unexplored; /* of struct body */
    uint64_t seen[TABLE_SIZE];
    int seen_count, wins;
};

/* The head, then two bits a segment: no two bodies share a key. */
static uint64_t key_of(const struct world *world, const struct body *body)
{
    uint64_t key = 1;
    for (int i = 1; i < body->length; i++)
        key = key << 2 | world_direction(world, body->cells[i - 1], body->cells[i]);
    return key << 8 | (uint64_t)body->cells[0];
}

static void discover(struct survey *survey, const struct body *body)
{
    uint64_t key = key_of(&survey->world, body);
    size_t slot = rng_mix(key) % TABLE_SIZE;
    for (; survey->seen[slot]; slot = (slot + 1) % TABLE_SIZE) {
        if (survey->seen[slot] == key)
            return;
    }
    require(++survey->seen_count < TABLE_SIZE);
    survey->seen[slot] = key;
    buffer_append(&survey->unexplored, body, sizeof *body);
}

static void fail_on(const struct grid *grid, const struct body *body, cell_t food)
{
    for (int i = 0; i < body->length; i++)
        print_error("%d,%d ", grid_x(grid, body->cells[i]), grid_y(grid, body->cells[i]));
    fail_msg("that body, head first, misses food at %d,%d on %dx%d", grid_x(grid, food),
             grid_y(grid, food), grid->width, grid->height);
}

static void play_to_meal(struct survey *survey, const struct body *body, cell_t food)
{
    static struct turn turn;
    struct world *world = &survey->world;
    world_reset(world, survey->rules, survey->grid, 1);
    world_place_snake(world, 0, body->cells, body->length, false);
    if (world->cells[food] & CELL_BLOCKED)
        return;
    world_add_food(world, food);
    bot_start(&survey->bot, (struct rng){0});
    while (world->food_count > 0) {
        uint8_t move = bot_move(&survey->bot, &(struct bot_view){.world = world});
        if (move != NO_DIRECTION)
            turn_resolve(world, &move, &turn);
        if (!world->alive || world->snakes[0].heading != move || world->tick > 3 * survey->area)
            fail_on(survey->grid, body, food);
    }
    struct body grown = {world->snakes[0].length};
    for (int i = 0; i < grown.length; i++)
        grown.cells[i] = snake_segment(&world->snakes[0], i);
    if (grown.length == survey->area)
        survey->wins++;
    else
        discover(survey, &grown);
}

static void check_every_game(const struct grid *grid, int effort)
{
    struct error error;
    struct survey *survey = xcalloc(1, sizeof *survey);
    survey->rules = &rule_set_named("classic", &error)->rules;
    survey->grid = grid;
    survey->bot.config = (struct bot_config){.type = &bot_autopilot, .effort = effort};
    assert_true(autopilot_promises_full_board(grid));
    for (cell_t cell = 0; cell < grid->size; cell++) {
        if (!grid->walls[cell]) {
            survey->area++;
            discover(survey, &(struct body){1, {cell}});
        }
    }
    require(survey->area <= CELLS_MAX);
    while (survey->unexplored.size > 0) {
        struct body body;
        survey->unexplored.size -= sizeof body;
        memcpy(&body, survey->unexplored.bytes + survey->unexplored.size, sizeof body);
        for (cell_t food = 0; food < grid->size; food++)
            play_to_meal(survey, &body, food);
    }
    assert_true(survey->wins > 0);
    buffer_free(&survey->unexplored);
    bot_free(&survey->bot);
    world_free(&survey->world);
    free(survey);
}

static void check_rectangles(int area_max, int effort)
{
    struct grid grid = {0};
    for (int width = 2; 2 * width <= area_max; width++) {
        for (int height = 2; width * height <= area_max; height++) {
            grid_reset(&grid, width, height);
            check_every_game(&grid, effort);
        }
    }
    grid_free(&grid);
}

static void no_game_is_lost_on_rectangles_of_up_to_25_cells(void **state)
{
    (void)state;
    check_rectangles(CELLS_MAX, AUTOPILOT_EFFORT_MIN);
}

static void nor_at_the_default_effort_on_up_to_16(void **state)
{
    (void)state;
    check_rectangles(16, AUTOPILOT_EFFORT_DEFAULT);
}

static void wall_block(struct grid *grid, int column, int row)
{
    for (int i = 0; i < 4; i++)
        grid->walls[grid_cell(grid, 2 * column + i % 2, 2 * row + i / 2)] = 1;
}

static void nor_with_any_one_block_of_a_6x4_board_walled(void **state)
{
    (void)state;
    struct grid grid = {0};
    for (int block = 0; block < 6; block++) {
        grid_reset(&grid, 6, 4);
        wall_block(&grid, block % 3, block / 3);
        check_every_game(&grid, AUTOPILOT_EFFORT_MIN);
    }
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_game_is_lost_on_rectangles_of_up_to_25_cells),
        cmocka_unit_test(nor_at_the_default_effort_on_up_to_16),
        cmocka_unit_test(nor_with_any_one_block_of_a_6x4_board_walled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
