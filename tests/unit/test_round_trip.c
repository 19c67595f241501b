/* Round trips on random maps, against Menger's theorem: there are two separate ways from the food
 * to the ends of the snake unless one cell cuts it off from both. */
#include "common/base/rng.h"
#include "common/bots/autopilot/round_trip.h"
#include "tests/support/check.h"

enum {
    SIDE = 7,
    SIZE = (SIDE + 2) * (SIDE + 2),
    LENGTH = 3
};

/* Through free cells other than `cut`. */
static bool connects(const struct trail *trail, cell_t from, cell_t to, cell_t cut)
{
    bool seen[SIZE] = {0};
    cell_t queue[SIZE] = {from};
    seen[from] = seen[cut] = true;
    for (int i = 0, count = 1; i < count; i++) {
        FOR_EACH_DIRECTION (direction) {
            cell_t cell = grid_step(trail->grid, queue[i], direction);
            if (cell == to)
                return true;
            if (!seen[cell] && trail->opens_at[cell] == 0)
                queue[count++] = cell;
            seen[cell] = true;
        }
    }
    return false;
}

static bool has_round_trip(const struct trail *trail, cell_t food)
{
    cell_t head = trail_head(trail), tail = trail->cells[0];
    for (cell_t cut = 1; cut < SIZE; cut++) {
        if (!connects(trail, food, head, cut) && !connects(trail, food, tail, cut))
            return false;
    }
    return connects(trail, food, head, NO_CELL) && connects(trail, food, tail, NO_CELL);
}

static bool check_map(int seed)
{
    struct rng rng = rng_seeded(seed, 0);
    struct grid grid = {0};
    grid_reset(&grid, SIDE, SIDE);
    cell_t tail = grid_cell(&grid, 1, 1), food = grid_cell(&grid, 5, 2 + rng_below(&rng, 5));
    for (int walls = 0; walls < 14; walls++) {
        cell_t cell = rng_below(&rng, SIZE);
        grid.walls[cell] |= cell != food && (cell < tail || cell >= tail + LENGTH);
    }
    struct trail trail;
    trail_open(&trail, &grid, NULL);
    trail_begin(&trail, LENGTH);
    for (int i = 0; i < LENGTH; i++)
        trail_push(&trail, tail + i);

    bool exists = has_round_trip(&trail, food);
    if (round_trip_extend(&trail, food) != exists)
        fail_msg("wrong answer with seed %d", seed);
    for (int place = LENGTH; place < trail.count; place++) {
        int step = abs(trail.cells[place] - trail.cells[place - 1]);
        assert_true((step == 1 || step == grid.stride) && trail.overwritten[place] == 0);
    }
    assert_true(!exists || (trail_head(&trail) == food && connects(&trail, food, tail, NO_CELL)));
    trail_close(&trail);
    grid_free(&grid);
    return exists;
}

static void a_round_trip_is_found_just_when_there_is_one(void **state)
{
    (void)state;
    int found = 0;
    for (int seed = 0; seed < 2000; seed++)
        found += check_map(seed);
    assert_in_range(found, 200, 1900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_trip_is_found_just_when_there_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
