#include <jansson.h>

#include "server/seats/request.h"
#include "tests/support/check.h"
#include "tools/battlesnake/position.h"

struct scene {
    struct match match;
    struct seat seat;
    struct request_board board;
    struct buffer text;
    json_t *json;
};

/* Five by three, with a wall at (1,2), food at (4,1), and a snake from (1,1) back to (0,0). */
static void stage(struct scene *scene, const char *rules, enum dialect dialect)
{
    *scene = (struct scene){.seat.name = "a \"b\" \\", .board.dialect = dialect};
    struct grid grid = {0};
    struct error error;
    grid_reset(&grid, 5, 3);
    grid.walls[grid_cell(&grid, 1, 0)] = 1;
    struct world *world = &scene->match.world;
    world_reset(world, &rule_set_named(rules, &error)->rules, &grid, 1);
    cell_t body[] = {grid_cell(&grid, 1, 1), grid_cell(&grid, 0, 1), grid_cell(&grid, 0, 2),
                     grid_cell(&grid, 0, 2)};
    world_place_snake(world, 0, body, COUNT_OF(body), false);
    world_add_food(world, grid_cell(&grid, 4, 1));
    scene->match.seats[0] = &scene->seat;
    grid_free(&grid);
}

static void print(struct scene *scene, enum request_type type)
{
    struct buffer game = {0};
    scene->text.size = 0;
    request_print_game(&game, &scene->match, scene->board.dialect, 250);
    request_print_board(&scene->board, &scene->match);
    request_print(&scene->text, type, &game, &scene->board, &scene->match, 0);
    buffer_free(&game);
    json_decref(scene->json);
    scene->json = json_loads(buffer_text(&scene->text), JSON_REJECT_DUPLICATES, NULL);
    require(scene->json);
}

static void strike(struct scene *scene)
{
    json_decref(scene->json);
    buffer_free(&scene->text);
    request_board_free(&scene->board);
    match_free(&scene->match);
}

#define assert_printed(scene, part) assert_contains(buffer_text(&(scene).text), part)

static void a_program_gets_walls_at_the_start_and_routes_with_each_move(void **state)
{
    (void)state;
    struct scene scene;
    stage(&scene, "arena", DIALECT_PROGRAM);
    print(&scene, REQUEST_START);
    assert_printed(scene, "\"hazards\":[],\"walls\":[{\"x\":1,\"y\":2}]");
    assert_printed(scene, "\"name\":\"arena\"");
    print(&scene, REQUEST_MOVE);
    assert_printed(scene, "\"routes\":{\"up\":null,\"left\":null,\"right\":3,\"down\":5}");
    assert_printed(scene,
                   "\"body\":[{\"x\":1,\"y\":1},{\"x\":0,\"y\":1},{\"x\":0,\"y\":0},{\"x\":0,");
    assert_printed(scene, "\"ghost\":false,\"points\":0");
    assert_printed(scene, "\"health\":100");
    assert_string_equal(
        json_string_value(json_object_get(json_object_get(scene.json, "you"), "name")),
        scene.seat.name);
    strike(&scene);
}

static void a_ghost_has_no_route_through_its_own_neck(void **state)
{
    (void)state;
    struct scene scene;
    stage(&scene, "arena", DIALECT_PROGRAM);
    struct world *world = &scene.match.world;
    struct rules rules = world->rules;
    struct grid grid = {0};
    grid_reset(&grid, 5, 3);
    world_reset(world, &rules, &grid, 1);
    cell_t body[] = {grid_cell(&grid, 1, 1), grid_cell(&grid, 2, 1), grid_cell(&grid, 3, 1)};
    world_place_snake(world, 0, body, COUNT_OF(body), true);
    world_add_food(world, grid_cell(&grid, 4, 1));
    print(&scene, REQUEST_MOVE);
    assert_printed(scene, "\"routes\":{\"up\":5,\"left\":5,\"right\":null,\"down\":5}");
    grid_free(&grid);
    strike(&scene);
}

static void the_arena_tells_a_program_its_clock_and_closing_walls(void **state)
{
    (void)state;
    struct scene scene;
    stage(&scene, "arena", DIALECT_PROGRAM);
    struct world *world = &scene.match.world;
    world->tick = world->rules.turn_cap - 10;
    world->safe.right = 4;
    world->next_safe = (struct area){.left = 0, .top = 1, .right = 4, .bottom = 3};
    world->closes_at_tick = world->tick + 7;
    print(&scene, REQUEST_MOVE);
    assert_printed(scene,
                   "\"ticks_left\":10,"
                   "\"closed\":{\"left\":0,\"right\":1,\"bottom\":0,\"top\":0},"
                   "\"closing\":{\"left\":0,\"right\":1,\"bottom\":0,\"top\":1,\"in_ticks\":7}");
    strike(&scene);
}

static void an_http_bot_sees_the_arena_as_standard_with_lethal_hazards(void **state)
{
    (void)state;
    struct scene scene;
    stage(&scene, "arena", DIALECT_HTTP);
    print(&scene, REQUEST_MOVE);
    assert_printed(scene, "\"name\":\"standard\"");
    assert_printed(scene, "\"hazardDamagePerTurn\":100,");
    assert_printed(scene, "\"hazards\":[{\"x\":1,\"y\":2}]}");
    assert_int_equal(json_object_size(scene.json), 4);

    struct world *world = &scene.match.world;
    world->grid.walls[grid_cell(&world->grid, 4, 2)] = 1;
    world->walls_version++;
    print(&scene, REQUEST_MOVE);
    assert_printed(scene, "\"hazards\":[{\"x\":1,\"y\":2},{\"x\":4,\"y\":0}]}");
    strike(&scene);
}

static void in_royale_a_wall_is_stacked_until_it_kills_and_reads_back_as_one(void **state)
{
    (void)state;
    struct scene scene;
    stage(&scene, "royale", DIALECT_HTTP);
    const struct grid *grid = &scene.match.world.grid;
    world_add_hazard(&scene.match.world, grid_cell(grid, 3, 0));
    print(&scene, REQUEST_MOVE);
    assert_printed(scene, "\"hazardDamagePerTurn\":14,");

    struct position position = {0};
    struct world copy = {0};
    struct grid scratch = {0};
    struct error error;
    require(position_parse_request(&position, scene.text.bytes, scene.text.size, &error));
    require(position_build(&position, true, &copy, &scratch, &error));
    assert_memory_equal(copy.grid.walls, grid->walls, (size_t)grid->size);
    assert_int_equal(world_hazard_at(&copy, grid_cell(grid, 1, 0)), 8);
    assert_int_equal(world_hazard_at(&copy, grid_cell(grid, 3, 0)), 1);
    position_free(&position);
    world_free(&copy);
    grid_free(&scratch);
    strike(&scene);
}

static void the_game_id_depends_on_the_seed_and_who_plays(void **state)
{
    (void)state;
    struct scene scene;
    stage(&scene, "standard", DIALECT_HTTP);
    struct buffer games[4] = {0};
    for (int i = 0; i < COUNT_OF(games); i++) {
        scene.match.seed = i == 2;
        scene.seat.name[0] = i == 3 ? 'z' : 'a';
        request_print_game(&games[i], &scene.match, DIALECT_HTTP, 250);
        assert_int_equal(strcmp(buffer_text(&games[i]), buffer_text(&games[0])) == 0, i < 2);
    }
    for (int i = 0; i < COUNT_OF(games); i++)
        buffer_free(&games[i]);
    strike(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_gets_walls_at_the_start_and_routes_with_each_move),
        cmocka_unit_test(a_ghost_has_no_route_through_its_own_neck),
        cmocka_unit_test(the_arena_tells_a_program_its_clock_and_closing_walls),
        cmocka_unit_test(an_http_bot_sees_the_arena_as_standard_with_lethal_hazards),
        cmocka_unit_test(in_royale_a_wall_is_stacked_until_it_kills_and_reads_back_as_one),
        cmocka_unit_test(the_game_id_depends_on_the_seed_and_who_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
