/* The bots' two bit-parallel fills, against a plain search, on positions from real games. */
#include "common/bots/master/contest.h"
#include "common/bots/master/standard_features.h"
#include "common/bots/territory.h"
#include "tests/support/check.h"
#include "tests/support/drawn.h"
#include "tests/support/worlds.h"

enum {
    TURNS = 8,
    NEVER = 1 << 20,
};

/* Fills `opens` with the first turn on which a head may enter each cell. */
static void note_openings(const struct world *world, int *opens)
{
    for (cell_t cell = 0; cell < world->grid.size; cell++)
        opens[cell] = world->cells[cell] & CELL_WALL ? NEVER : 0;
    FOR_EACH_SNAKE (id, world->alive) {
        const struct snake *snake = &world->snakes[id];
        for (int i = snake->length - 1; i >= 0; i--)
            opens[snake_segment(snake, i)] = snake->length - i;
    }
}

/* The cells that snakes 0 and 1 reach first. False if the fills would also weigh what this does
 * not: equal lengths, or a snake that has to wait. */
static bool plain_split(const struct world *world, int counts[2])
{
    if (world->snakes[0].length == world->snakes[1].length)
        return false;
    int size = world->grid.size;
    int *opens = xcalloc(3 * (size_t)size, sizeof *opens);
    int *reached[] = {opens + size, opens + 2 * size}; /* the turn, plus 1 */
    note_openings(world, opens);
    int longer = world->snakes[1].length > world->snakes[0].length;
    bool moving = true;
    for (int id = 0; id < 2; id++) {
        reached[id][world->snakes[id].head] = 1;
        counts[id] = 0;
    }
    for (int step = 0; step < 2 * TURNS && moving; step++) {
        int turn = 1 + step / 2;
        int id = (longer + step) % 2;
        int before = counts[id];
        for (cell_t cell = 0; cell < size; cell++) {
            for (enum direction way = UP; way < NO_DIRECTION && reached[id][cell] == turn; way++) {
                cell_t next = world_step(world, cell, way);
                if (opens[next] > turn)
                    continue;
                opens[next] = NEVER;
                reached[id][next] = turn + 1;
                counts[id]++;
            }
        }
        moving = counts[id] > before;
    }
    free(opens);
    return moving;
}

/* `check` returns whether the position was of use. */
static void for_positions(struct setup_request request, bool (*check)(struct world *world))
{
    struct bot_match *game = bot_match_open(request, "hard");
    struct world *world = &game->match.world;
    int checked = 0;
    for (uint64_t seed = 0; checked < 500; seed++) {
        require(seed < 100);
        match_start(&game->match, &game->setup, 0, seed);
        while (world->alive == world->seated && !world->ghosts && world->tick < 400) {
            checked += check(world);
            match_step(&game->match, &game->turn, NULL);
        }
        match_end(&game->match);
    }
    bot_match_close(game);
}

static bool check_territory(struct world *world)
{
    int counts[2];
    struct patch patch;
    struct survey survey;
    if (!plain_split(world, counts))
        return false;
    patch_cut(&patch, world, world->snakes[0].head);
    patch.food_count = 0;
    territory_survey(&survey, &patch, world);
    struct territory split =
        territory_split(&survey, (struct race){0, NO_DIRECTION, snake_bit(1), TURNS});
    assert_int_equal(split.own.cells, counts[0]);
    if (patch.width == world->grid.width && patch.height == world->grid.height)
        assert_int_equal(split.rivals.cells, counts[1]);
    return true;
}

static void territory_equals_a_plain_search(void **state)
{
    (void)state;
    static const struct setup_request requests[] = {
        {.slots = 2},
        {.slots = 2, .width = 90, .height = 70},
        {.slots = 2, .rules = "wrapped"},
        {.slots = 2, .rules = "wrapped", .width = 64, .height = 9},
        {.slots = 2, .rules = "wrapped", .width = 70, .height = 67},
    };
    for (int i = 0; i < COUNT_OF(requests); i++)
        for_positions(requests[i], check_territory);
}

static bool check_contest(struct world *world)
{
    int counts[2];
    if (!plain_split(world, counts))
        return false;
    int longer = world->snakes[1].length > world->snakes[0].length;
    struct contest contest = {.runners = {{&world->snakes[longer]}, {&world->snakes[!longer]}}};
    contest_run(&contest, world, 2);
    assert_int_equal(contest.runners[0].counts[TURNS], counts[longer]);
    assert_int_equal(contest.runners[1].counts[TURNS], counts[!longer]);
    return true;
}

static void contest_equals_a_plain_search(void **state)
{
    (void)state;
    for_positions((struct setup_request){.rules = "standard", .slots = 2}, check_contest);
}

static cell_t turned(const struct grid *grid, cell_t cell)
{
    return grid_cell(grid, BOARD_SIDE - 1 - grid_y(grid, cell), grid_x(grid, cell));
}

static bool check_turning(struct world *world)
{
    struct world other = {0};
    world_reset(&other, &world->rules, &world->grid, world->slots);
    FOR_EACH_SNAKE (id, world->alive) {
        const struct snake *snake = &world->snakes[id];
        cell_t body[BOARD_SIDE * BOARD_SIDE];
        for (int i = 0; i < snake->length; i++)
            body[i] = turned(&world->grid, snake_segment(snake, i));
        world_place_snake(&other, id, body, snake->length, false);
        other.snakes[id].health = snake->health;
    }
    for (int i = 0; i < world->food_count; i++)
        world_add_food(&other, turned(&world->grid, world->food[i]));

    struct features features[2][CONTEST_SNAKES_MAX] = {0};
    assert_true(standard_features_apply(world));
    standard_features_of_all(features[0], world);
    standard_features_of_all(features[1], &other);
    assert_memory_equal(features[0], features[1], sizeof *features);
    world_free(&other);
    return true;
}

static void features_do_not_change_when_the_board_turns(void **state)
{
    (void)state;
    for (int slots = 2; slots <= CONTEST_SNAKES_MAX; slots++)
        for_positions((struct setup_request){.rules = "standard", .slots = slots}, check_turning);
}

static struct claim room_after(const char *drawing, enum direction move)
{
    struct world world = {0};
    struct patch patch;
    struct survey survey;
    drawn_world(&world, "arena", drawing);
    patch_cut(&patch, &world, world.snakes[0].head);
    territory_survey(&survey, &patch, &world);
    struct claim claim = territory_split(&survey, (struct race){0, move, 0, 20}).own;
    world_free(&world);
    return claim;
}

static void a_blind_alley_is_a_trap_however_long(void **state)
{
    (void)state;
    const char *alley = "...#######\n"
                        ">>A......$\n"
                        "...#######\n";
    assert_int_equal(room_after(alley, RIGHT).lasts, 7);
    assert_int_equal(room_after(alley, RIGHT).food_hops, 7);
    assert_int_equal(room_after(alley, UP).lasts, NO_ROUTE);
}

static void a_leaving_tail_is_a_way_out(void **state)
{
    (void)state;
    const char *ring = ">>v\n"
                       "^#v\n"
                       "^A<\n";
    assert_int_equal(room_after(ring, LEFT).lasts, NO_ROUTE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(territory_equals_a_plain_search),
        cmocka_unit_test(contest_equals_a_plain_search),
        cmocka_unit_test(features_do_not_change_when_the_board_turns),
        cmocka_unit_test(a_blind_alley_is_a_trap_however_long),
        cmocka_unit_test(a_leaving_tail_is_a_way_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
