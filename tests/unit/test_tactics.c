/* Tactical positions for `master`, which plays A. An exhaustive search proves each answer. */
#include "common/bots/master/judges.h"
#include "common/bots/types.h"
#include "common/game/turn.h"
#include "tests/support/check.h"
#include "tests/support/drawn.h"

enum goal {
    SURVIVE,
    WIN
};

static const struct puzzle {
    const char *name;
    enum goal goal; /* whatever B does... */
    int turns;      /* ...in this many turns */
    const char *answers;
    const char *drawing;
    int health; /* of A, unless it is full */
} puzzles[] = {
    {"trap: food at the end of a blind alley", SURVIVE, 6, "R",
     "$..A.......\n"
     ">>>^.......\n"
     "^<<<<<<....\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     ".......B<<.\n"
     "...........\n"
     "...........\n"},
    {"trap: a lane along the edge that the rival can shut", SURVIVE, 9, "D",
     ".>>A....$..\n"
     "....>>B....\n"
     "....^......\n"
     "....^<<<<<<\n"
     "..........^\n"
     "..........^\n"
     "..........^\n"
     "..........^\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"head-on: food that a longer rival also reaches", SURVIVE, 1, "UD",
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "..>>A$B<<<.\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"head-on: food that an equal rival also reaches", SURVIVE, 1, "UD",
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "..>>A$B<<..\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"head-on: a shorter rival with one way to go", WIN, 1, "U",
     ">>B........\n"
     ">>>A.......\n"
     "^<<........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"cut-off: shutting a longer rival in along the edge", WIN, 3, "U",
     ">>>B.......\n"
     "^>>>>>A....\n"
     "^^<<<<<....\n"
     "^<<<<<<<<..\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"starvation: only the nearer food is in time", SURVIVE, 5, "L",
     "...........\n"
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
    {"tail chase: its own tail, not the empty corner", SURVIVE, 6, "R",
     "..A>>v.....\n"
     ">>^..v.....\n"
     "^<<<<<.....\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "......B<<..\n"
     "...........\n"
     "...........\n"},
    {"hazard: the way round, with little health", SURVIVE, 6, "U",
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"
     ".......$...\n"
     "..>>A!!$...\n"
     "...!!!!....\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "......>>B..\n",
     5},
    {"chambers: the one way that stays open, 1", SURVIVE, 9, "L",
     "..v<.....A$\n"
     "..v^.....^.\n"
     "..v^<<<<.^.\n"
     "..B....^.^.\n"
     "......>^.^.\n"
     "......^..^<\n"
     "......>>>>^\n"
     "...........\n"
     "...........\n"
     "...........\n"
     "...........\n"},
    {"chambers: the one way that stays open, 2", SURVIVE, 9, "D",
     "..v<<.....$\n"
     "v<<>^......\n"
     ">v.^.......\n"
     ".v.^.......\n"
     ".v.^.......\n"
     ".v.^v<<<<..\n"
     ".A.Bv...^..\n"
     "$..^v.>v^..\n"
     "...^<.^>^..\n"
     "......^....\n"
     "......^....\n"},
    {"chambers: the one way that stays open, 3", SURVIVE, 9, "D",
     "..$B<<<<<<$\n"
     ".........^.\n"
     ".........^.\n"
     ".....v...^.\n"
     ".....>>>>^.\n"
     "......>>>>v\n"
     ".....>^..v<\n"
     ".....^..v<.\n"
     "..>>v^..v..\n"
     "....>^A<<..\n"
     "...........\n"},
    {"chambers: the one way that stays open, 4", SURVIVE, 9, "R",
     "...........\n"
     "$.........$\n"
     "...........\n"
     "...$.......\n"
     "$v<<<<.v<<<\n"
     ".v...^.v.>^\n"
     "v<.....v>^.\n"
     "v..Bv<<<^..\n"
     ">>v^<...^v<\n"
     "..>>>>v.^<^\n"
     "......A...^\n"},
    {"chambers: the one way to shut the rival in, 1", WIN, 7, "L",
     ".v<<<..v<<<\n"
     "$v>>^$.>v.^\n"
     "v<^<v<..v.^\n"
     "v..^<^..v.^\n"
     "v..>>^.v<.^\n"
     "B.A....v..^\n"
     "$.^<.v<<$.^\n"
     "...^.v....^\n"
     "...^<<....^\n"
     ".........$.\n"
     ".....$.....\n"},
    {"chambers: the one way to shut the rival in, 2", WIN, 7, "R",
     ">>>v..>v...\n"
     "^<<v...v.>v\n"
     "..^v...v.^v\n"
     "..^>v..>v^v\n"
     "..^.>v..>^v\n"
     "..^..v....v\n"
     ".....v...v<\n"
     ".....v...v.\n"
     ".....>>A.B.\n"
     "..$.......$\n"
     "...........\n"},
    {"chambers: the one way to shut the rival in, 3", WIN, 7, "L",
     "....v<.....\n"
     "v<..v^.....\n"
     "v^<<<^v<<..\n"
     "v.>>>^v.^.$\n"
     "v.^...v.^<<\n"
     "v>^..v<>v.^\n"
     "v....>>^v.^\n"
     ">B.A<<<<<.^\n"
     "..........^\n"
     ".$........^\n"
     "...........\n"},
    {"chambers: the one way to shut the rival in, 4", WIN, 7, "D",
     "...........\n"
     ".....>v$...\n"
     ".....^v....\n"
     "...>>^>v.>v\n"
     "...^...v.^v\n"
     ".......v>^v\n"
     ".......v^v<\n"
     ".......v.v.\n"
     ".......Av<.\n"
     "..$.....B..\n"
     ".$...$....$\n"},
};

static void set_up(struct world *world, const struct puzzle *puzzle)
{
    drawn_world(world, "standard", puzzle->drawing);
    if (puzzle->health)
        world->snakes[0].health = puzzle->health;
}

static bool move_achieves(struct world *world, enum direction move, enum goal goal, int turns);

static bool can_achieve(struct world *world, enum goal goal, int turns)
{
    if (world->alive != (snake_bit(0) | snake_bit(1)))
        return world->alive == snake_bit(0);
    if (turns == 0)
        return goal == SURVIVE;
    FOR_EACH_DIRECTION (move)
        if (move_achieves(world, move, goal, turns))
            return true;
    return false;
}

static bool move_achieves(struct world *world, enum direction move, enum goal goal, int turns)
{
    bool achieved = true;
    for (enum direction reply = UP; reply < NO_DIRECTION && achieved; reply++) {
        struct turn turn;
        turn_resolve(world, (uint8_t[]){move, reply}, &turn);
        achieved = can_achieve(world, goal, turns - 1);
        turn_undo(world, &turn);
    }
    return achieved;
}

static bool is_answer(const struct puzzle *puzzle, enum direction move)
{
    return strchr(puzzle->answers, "ULRD"[move]);
}

static void the_answers_are_right_and_no_others_are(void **state)
{
    (void)state;
    struct world world = {0};
    for (const struct puzzle *puzzle = puzzles; puzzle < puzzles + COUNT_OF(puzzles); puzzle++) {
        set_up(&world, puzzle);
        FOR_EACH_DIRECTION (move)
            if (move_achieves(&world, move, puzzle->goal, puzzle->turns) != is_answer(puzzle, move))
                fail_msg("%s: wrong about %s", puzzle->name, direction_name(move));
    }
    world_free(&world);
}

static void check_solves_all(struct bot bot)
{
    struct world world = {0};
    struct food_routes routes = {0};
    struct bot_view view = {.world = &world, .food_routes = &routes};
    for (const struct puzzle *puzzle = puzzles; puzzle < puzzles + COUNT_OF(puzzles); puzzle++) {
        set_up(&world, puzzle);
        bot_start(&bot, rng_seeded(1, 0));
        enum direction move = bot_move(&bot, &view);
        if (!is_answer(puzzle, move))
            fail_msg("%s: it went %s", puzzle->name, direction_name(move));
    }
    bot_free(&bot);
    food_routes_free(&routes);
    world_free(&world);
}

static void master_solves_them(void **state)
{
    (void)state;
    check_solves_all((struct bot){.config = {.type = &bot_master, .nodes = 20000}});
}

static enum direction judge_as_any_field(struct bot *bot, const struct bot_view *view)
{
    struct field_judge judge;
    field_judge_init(&judge, &network_for_fields, view->world);
    return search_best(view, &judge.duel, 20000, bot->memory, &bot->rng).move;
}

static void master_solves_them_with_the_network_for_other_boards(void **state)
{
    (void)state;
    static const struct bot_type type = {.memory_size = sizeof(struct hints),
                                         .move = judge_as_any_field};
    check_solves_all((struct bot){.config = {.type = &type}});
}

static enum direction judge_by_territory(struct bot *bot, const struct bot_view *view)
{
    struct territory_judge judge;
    territory_judge_init(&judge, view, NULL, &(struct patience){0}, NULL);
    return search_best(view, &judge.judge, 20000, bot->memory, &bot->rng).move;
}

static void master_solves_them_without_its_networks(void **state)
{
    (void)state;
    static const struct bot_type type = {.memory_size = sizeof(struct hints),
                                         .move = judge_by_territory};
    check_solves_all((struct bot){.config = {.type = &type}});
}

static void master_gambles_rather_than_die_for_certain(void **state)
{
    (void)state;
    struct world world = {0};
    struct food_routes routes = {0};
    struct bot bot = {.config = {.type = &bot_master}};
    /* Left is death in four turns. Right is death at once, but not if B goes down. */
    drawn_world(&world, "standard",
                "..........\n"
                "..........\n"
                "####......\n"
                "...A.B<<<<\n"
                "###^#.....\n"
                "...^#.....\n");
    bot_start(&bot, rng_seeded(1, 0));
    assert_int_equal(bot_move(&bot, &(struct bot_view){&world, 0, &routes}), RIGHT);
    bot_free(&bot);
    food_routes_free(&routes);
    world_free(&world);
}

static void a_trapped_master_gives_its_rival_no_kill(void **state)
{
    (void)state;
    struct world world = {0};
    struct bot bot = {.config = {.type = &bot_master}};
    drawn_world(&world, "arena",
                ">>>>>v\n"
                "^>>Av<\n"
                "^###B.\n");
    bot_start(&bot, rng_seeded(1, 0));
    assert_int_equal(bot_move(&bot, &(struct bot_view){&world, 0}), DOWN);
    bot_free(&bot);
    world_free(&world);
}

static void the_itinerary_takes_what_a_busy_rival_leaves(void **state)
{
    (void)state;
    struct world world = {0};
    struct itinerary itinerary = {0};
    struct patch patch;
    struct survey survey;
    /* B is the nearer to both, but it will go right first. */
    drawn_world(&world, "arena",
                "$.......B....$\n"
                "........^.....\n"
                "........^.....\n"
                "..........A<<.\n");
    patch_cut(&patch, &world, world.snakes[0].head);
    territory_survey(&survey, &patch, &world);
    itinerary_plan(&itinerary, &survey, 0);
    assert_int_equal(itinerary.stop, grid_cell(&world.grid, 0, 0));
    assert_int_equal(itinerary_hops(&itinerary, &survey, world.snakes[0].head), 13);
    itinerary_free(&itinerary);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answers_are_right_and_no_others_are),
        cmocka_unit_test(master_solves_them),
        cmocka_unit_test(master_solves_them_with_the_network_for_other_boards),
        cmocka_unit_test(master_solves_them_without_its_networks),
        cmocka_unit_test(master_gambles_rather_than_die_for_certain),
        cmocka_unit_test(a_trapped_master_gives_its_rival_no_kill),
        cmocka_unit_test(the_itinerary_takes_what_a_busy_rival_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
