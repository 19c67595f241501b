/* `master` among three or four snakes. It plays A. */
#include "common/bots/master/judges.h"
#include "common/bots/types.h"
#include "tests/support/check.h"
#include "tests/support/drawn.h"
#include "tests/support/worlds.h"

static const struct puzzle {
    const char *name;
    const char *answers;
    const char *drawing;
    int health; /* of A, unless it is full */
} puzzles[] = {
    {"food that an equal rival also reaches", "UD",
     "..C<<......\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "..>>A$B<<..\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "......>>D..\n"},
    {"food that only shorter rivals also reach", "R",
     "...........\n"
     "...........\n"
     ".....v.....\n"
     ".....v.....\n"
     ".....C.....\n"
     ".>>>A$B<<..\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"the one cell that neither longer rival reaches", "D",
     "....v......\n"
     "....v......\n"
     "....v......\n"
     "....C......\n"
     "....$......\n"
     "..>>A$B<<<.\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"food at the end of a blind alley", "R",
     "$..A.......\n"
     ">>>^.......\n"
     "^<<<<<<....\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     ".......B<<.\n"
     ">>C........\n"
     "...........\n"},
    {"only the nearer food is in time", "L",
     "........C<<\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "..$..A...$.\n"
     ".....^.....\n"
     ".....^.....\n"
     "...........\n"
     "...........\n"
     "......>>B..\n",
     3},
};

/* Before its first hazard, royale is the same game, but judged by another network. */
static void master_solves_them_by_either_network(void **state)
{
    (void)state;
    struct world world = {0};
    struct food_routes routes = {0};
    struct bot bot = {.config.type = &bot_master};
    for (int i = 0; i < 2 * COUNT_OF(puzzles); i++) {
        const struct puzzle *puzzle = &puzzles[i / 2];
        drawn_world(&world, i % 2 ? "royale" : "standard", puzzle->drawing);
        if (puzzle->health)
            world.snakes[0].health = puzzle->health;
        bot_start(&bot, rng_seeded(1, 0));
        enum direction move = bot_move(&bot, &(struct bot_view){&world, 0, &routes});
        if (!strchr(puzzle->answers, "ULRD"[move]))
            fail_msg("%s, under %s: it went %s", puzzle->name, world.rules.name,
                     direction_name(move));
    }
    bot_free(&bot);
    food_routes_free(&routes);
    world_free(&world);
}

static void a_search_goes_on_when_its_tree_is_full(void **state)
{
    (void)state;
    struct world world = {0};
    struct world before = {0};
    struct melee melee = {0};
    struct outlook outlooks[MELEE_SNAKES_MAX];
    struct standard_melee_judge judge = standard_melee_judge_make(&network_for_melees);
    struct rng rng = rng_seeded(1, 0);
    int nodes = MELEE_BRANCHES_MAX + MELEE_BRANCHES_MAX / 4;
    drawn_world(&world, "standard", puzzles[0].drawing);
    world_copy(&before, &world);
    melee_search(&melee, &(struct bot_view){&world, 0}, &judge.judge, nodes, &rng, outlooks);
    assert_worlds_equal(&world, &before, 1);
    FOR_EACH_SNAKE (id, world.alive) {
        const float *visits = outlooks[id].visits;
        assert_int_equal(visits[UP] + visits[LEFT] + visits[RIGHT] + visits[DOWN], nodes);
        assert_int_equal(visits[direction_opposite(world.snakes[id].heading)], 0);
    }
    melee_free(&melee);
    world_free(&before);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(master_solves_them_by_either_network),
        cmocka_unit_test(a_search_goes_on_when_its_tree_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
