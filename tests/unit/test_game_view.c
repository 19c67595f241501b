#include <stdio.h>

#include "client/view/board.h"
#include "tests/support/check.h"
#include "tests/support/sheet.h"
#include "tests/support/staged.h"

static const struct look full = {COLOURS_256, GLYPHS_FULL};
static const struct look ascii = {COLOURS_NONE, GLYPHS_ASCII};

struct show {
    struct staged *staged;
    struct mirror mirror;
    struct game_view view;
    struct game_scene scene;
    struct sheet *sheet;
};

static void feed(struct show *show)
{
    struct reader stream = reader_of(show->staged->stream.bytes, show->staged->stream.size);
    struct turn turn;
    for (struct frame frame; frame_next(&stream, FRAME_BYTES_MAX, &frame);) {
        enum mirror_change change = mirror_feed(&show->mirror, frame, &turn);
        game_view_note(&show->view, &show->mirror, change, &turn);
    }
    show->staged->stream.size = 0;
}

static struct show *open_show(struct setup_request request)
{
    struct show *show = xcalloc(1, sizeof *show);
    show->staged = staged_open(request, 7);
    show->scene = (struct game_scene){&show->mirror, .own_count = 1};
    feed(show);
    return show;
}

/* False once the round is over. */
static bool step(struct show *show)
{
    if (outcome_is_over(&show->staged->match.world))
        return false;
    staged_step(show->staged);
    feed(show);
    return true;
}

static const char *draw(struct show *show, int width, int height, struct look look)
{
    if (show->sheet)
        sheet_close(show->sheet);
    show->sheet = sheet_open(width, height, look);
    game_view_draw(&show->view, &show->scene, &show->sheet->canvas);
    return sheet_text(show->sheet);
}

static void close_show(struct show *show)
{
    if (show->sheet)
        sheet_close(show->sheet);
    game_view_free(&show->view);
    mirror_free(&show->mirror);
    staged_close(show->staged);
    free(show);
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void the_default_arena_fits_80x24_with_every_score(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){0});
    const char *text = draw(show, 80, 24, ascii);
    assert_contains(text, "@ Ada 0");
    assert_contains(text, "normal bots B 0");
    assert_contains(text, "F 0");
    assert_contains(text, " 1:30 ");
    assert_int_equal(occurrences(text, "I"), 2 * 20);
    assert_int_equal(occurrences(text, "@"), 6 + 1);
    assert_int_equal(occurrences(text, "$"), show->mirror.world.food_count);
    assert_contains(draw(show, 120, 30, full), "F normal#5 bot");

    snprintf(show->mirror.roster.players[1].name, NAME_SIZE, "hard");
    assert_contains(draw(show, 80, 24, ascii), "bots B hard 0   C normal 0");
    close_show(show);
}

static void bodies_are_joined_only_where_the_snake_goes_on(void **state)
{
    (void)state;
    static const int coil[][2] = {{0, 2}, {1, 2}, {2, 2}, {2, 1}, {1, 1}, {0, 1}, {0, 0}, {1, 0}};
    struct mirror mirror = {.has_world = true};
    struct grid grid = {0};
    cell_t body[COUNT_OF(coil)];
    grid_reset(&grid, 3, 3);
    for (int index = 0; index < COUNT_OF(coil); index++)
        body[index] = grid_cell(&grid, coil[index][0], coil[index][1]);
    world_reset(&mirror.world, &rule_set_at(0)->rules, &grid, 1);
    world_place_snake(&mirror.world, 0, body, COUNT_OF(coil), false);

    const struct {
        struct look look;
        const char *rows[3];
    } looks[] = {
        {full, {"█▌ ▂▂  █", "█▙▂▂▂  █", "█◄A▂▂▂▂█"}},
        {{COLOURS_NONE, GLYPHS_FULL}, {"█ ╔══  █", "█ ╚═══╗█", "█◄A═══╝█"}},
        {ascii, {"I*-*   I", "I*-*-* I", "I<@*A* I"}},
    };
    for (int index = 0; index < COUNT_OF(looks); index++) {
        struct sheet *sheet = sheet_open(10, 5, looks[index].look);
        game_view_draw_board(&(struct game_view){0}, &(struct game_scene){&mirror}, &sheet->canvas);
        for (int row = 0; row < 3; row++)
            assert_contains(sheet_text(sheet), looks[index].rows[row]);
        sheet_close(sheet);
    }
    grid_free(&grid);
    mirror_free(&mirror);
}

static int cells_that_differ(const struct sheet *one, const struct sheet *other)
{
    int count = 0;
    for (int index = 0; index < one->canvas.width * one->canvas.height; index += 2)
        count += memcmp(&one->canvas.tiles[index], &other->canvas.tiles[index],
                        2 * sizeof(struct tile)) != 0;
    return count;
}

static void a_solo_move_changes_at_most_four_cells(void **state)
{
    (void)state;
    const struct look looks[] = {full, ascii, {COLOURS_8, GLYPHS_CONSOLE}};
    for (int index = 0; index < COUNT_OF(looks); index++) {
        struct show *show = open_show((struct setup_request){.rules = "classic"});
        struct sheet *before = NULL;
        do {
            struct sheet *after = sheet_open(44, 22, looks[index]);
            game_view_draw_board(&show->view, &show->scene, &after->canvas);
            if (before) {
                assert_in_range(cells_that_differ(before, after), 1, 4);
                sheet_close(before);
            }
            before = after;
        } while (show->mirror.world.tick < 300 && step(show));
        assert_true(show->mirror.world.snakes[0].length > 8);
        sheet_close(before);
        close_show(show);
    }
}

static void a_large_map_scrolls_with_the_head(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){.width = 200, .height = 120});
    struct sheet *sheet = sheet_open(80, 22, full);
    while (show->mirror.world.tick < 300 && step(show)) {
        struct board board = board_draw(&show->view, &show->scene, &sheet->canvas);
        struct rect head = board_head(&board, &show->scene, 0);
        assert_true(board.scrolls);
        if (scene_is_alive(&show->scene, 0)) {
            assert_in_range(head.x, 2, 76);
            assert_in_range(head.y, 1, 20);
        }
    }
    game_view_act(&show->view, &show->mirror, ACTION_ZOOM);
    struct board board = board_draw(&show->view, &show->scene, &sheet->canvas);
    assert_int_equal(board.cells.width, 2 * 38);
    assert_int_equal(board.cells.height, 2 * 20);
    assert_contains(draw(show, 80, 24, full), "░"); /* the minimap's view */
    sheet_close(sheet);
    close_show(show);
}

static void two_players_on_a_large_map_each_keep_their_head_in_sight(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){.width = 200, .height = 120});
    show->scene.own_count = 2;
    show->scene.own[1] = 1;
    struct sheet *sheet = sheet_open(80, 22, full);
    while (show->mirror.world.tick < 100 && step(show)) {
        struct board boards[OWN_SNAKES_MAX];
        assert_int_equal(
            board_draw_for_each_player(&show->view, &show->scene, &sheet->canvas, boards), 2);
        FOR_EACH_SNAKE (own, show->mirror.world.alive & 3) {
            struct rect head = board_head(&boards[own], &show->scene, own);
            assert_in_range(head.x, 40 * own + 2, 40 * own + 36);
            assert_in_range(head.y, 1, 20);
        }
    }
    sheet_close(sheet);
    close_show(show);
}

static void a_death_names_both_snakes_by_their_labels(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){0});
    struct snake *dead = &show->mirror.world.snakes[2];
    dead->cause = CAUSE_HEAD_ON;
    dead->killer = 4;
    struct turn turn = {.event_count = 1};
    turn.events[0] = (struct event){.kind = EVENT_DEATH, .snake = 2, .value = CAUSE_HEAD_ON};
    game_view_note(&show->view, &show->mirror, MIRROR_TURN, &turn);
    assert_contains(draw(show, 80, 24, full), "C normal met E normal head-on");
    assert_contains(draw(show, 120, 24, full), "C normal met E normal head-on");
    assert_contains(draw(show, 106, 24, full), "  E normal head-on");
    close_show(show);
}

static void a_round_tells_of_deaths_closing_walls_and_its_winner(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){0});
    bool told_death = false, warned = false;
    while (step(show)) {
        const struct world *world = &show->mirror.world;
        if (!told_death && world->alive != world->seated) {
            show->scene.own[0] = __builtin_ctzll(world->seated & ~world->alive);
            assert_contains(draw(show, 80, 24, full),
                            feed_death_of(&show->mirror, show->scene.own[0], true).before);
            assert_contains(draw(show, 120, 24, full),
                            feed_line(&show->view.feed, 0)->death.before);
            told_death = true;
        }
        if (!warned && world->closes_at_tick) {
            assert_contains(draw(show, 80, 24, ascii), "::");
            warned = true;
        }
    }
    assert_true(told_death && warned);
    assert_true(show->mirror.world.safe.top > 1);
    assert_contains(draw(show, 80, 24, ascii),
                    "-- \n I                    "); /* closed, and gone */

    show->scene.own[0] = __builtin_ctzll(outcome_winners(&show->mirror.world));
    show->mirror.roster.phase = PHASE_ROUND_OVER;
    assert_contains(draw(show, 80, 24, full), "You win the round");
    show->scene.own_count = 0;
    show->mirror.roster.phase = PHASE_MATCH_OVER;
    show->mirror.roster.players[3].rounds_won = 3;
    assert_contains(draw(show, 80, 24, full), "normal#3 wins the match");
    assert_contains(draw(show, 80, 24, full), "3rd");
    close_show(show);
}

static void the_routes_overlay_counts_hops_to_the_food(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){.rules = "classic"});
    struct sheet *sheet = sheet_open(44, 22, ascii);
    const struct world *world = &show->mirror.world;
    int food_x = grid_x(&world->grid, world->food[0]),
        food_y = grid_y(&world->grid, world->food[0]);
    game_view_act(&show->view, &show->mirror, ACTION_ROUTES);
    game_view_draw_board(&show->view, &show->scene, &sheet->canvas);
    int numbers = 0;
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 20; x++) {
            int digit = canvas_tile(&sheet->canvas, 2 * x + 3, y + 1)->characters[0] - '0';
            numbers += digit == (abs(x - food_x) + abs(y - food_y)) % 10;
        }
    }
    assert_in_range(numbers, 180, 400);
    sheet_close(sheet);
    close_show(show);
}

static void the_dead_can_watch_each_living_snake_in_turn(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){.width = 100, .height = 60});
    show->scene.own_count = 0;
    for (int snake = 1; snake < 6; snake++) {
        char words[32];
        snprintf(words, sizeof words, "watching %c normal ", 'A' + snake);
        game_view_act(&show->view, &show->mirror, ACTION_WATCH_NEXT);
        assert_contains(draw(show, 80, 24, full), words);
    }
    close_show(show);
}

/* A server may send a roster that has nothing to do with the world. */
static void scramble(struct show *show, struct rng *rng)
{
    struct roster *roster = &show->mirror.roster;
    *roster = (struct roster){
        rng_below(rng, PHASE_COUNT), rng_below(rng, 32), .tick_us = rng_below(rng, 1 << 30),
        .rounds_to_win = rng_below(rng, 9), .slots = rng_below(rng, SNAKES_MAX + 1)};
    roster->teams = rng_below(rng, 2) ? 0 : rng_below(rng, SNAKES_MAX + 1);
    for (int slot = 0; slot < roster->slots; slot++)
        roster->players[slot] =
            (struct player){"蛇蛇蛇蛇蛇蛇蛇蛇", rng_below(rng, PLAYER_KIND_COUNT),
                            rng_below(rng, 32), rng_below(rng, 9)};
    show->scene.own_count = rng_below(rng, OWN_SNAKES_MAX + 1);
    show->scene.phase_left_ms = rng_below(rng, 1 << 30);
    for (int own = 0; own < OWN_SNAKES_MAX; own++) {
        show->scene.own[own] = rng_below(rng, 2) ? own : rng_below(rng, SNAKES_MAX);
        show->scene.guesses[own].steps =
            scene_is_alive(&show->scene, show->scene.own[own]) ? GUESS_STEPS_MAX : 0;
        memset(show->scene.guesses[own].moves, rng_below(rng, 4), GUESS_STEPS_MAX);
    }
    game_view_act(&show->view, &show->mirror, ACTION_ROUTES + rng_below(rng, 3));
}

static void any_roster_is_drawn_whole_in_any_window(void **state)
{
    (void)state;
    struct rng rng = rng_seeded(1, 0);
    for (int set = 0; rule_set_at(set); set++) {
        struct show *show =
            open_show((struct setup_request){.rules = rule_set_at(set)->rules.name});
        for (int frame = 0; frame < 400; frame++) {
            struct look look = {rng_below(&rng, 4), rng_below(&rng, 3), rng_below(&rng, 2)};
            step(show);
            step(show);
            scramble(show, &rng);
            /* This fails unless wide names leave every row exactly full. */
            draw(show, 1 + rng_below(&rng, 140), 1 + rng_below(&rng, 40), look);
        }
        close_show(show);
    }
}

static void the_ascii_look_is_ascii_in_every_phase(void **state)
{
    (void)state;
    struct show *show = open_show((struct setup_request){.width = 60, .height = 30});
    show->scene.phase_left_ms = 2000;
    for (int frame = 0; step(show); frame++) {
        if (frame % 7 != 0)
            continue;
        show->mirror.roster.phase = frame % PHASE_COUNT;
        game_view_act(&show->view, &show->mirror, frame % 3 ? ACTION_ZOOM : ACTION_ROUTES);
        for (const char *at = draw(show, frame % 2 ? 80 : 130, 24, ascii); *at; at++)
            assert_in_range((unsigned char)*at, '\n', '~');
    }
    close_show(show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_arena_fits_80x24_with_every_score),
        cmocka_unit_test(bodies_are_joined_only_where_the_snake_goes_on),
        cmocka_unit_test(a_solo_move_changes_at_most_four_cells),
        cmocka_unit_test(a_large_map_scrolls_with_the_head),
        cmocka_unit_test(two_players_on_a_large_map_each_keep_their_head_in_sight),
        cmocka_unit_test(a_death_names_both_snakes_by_their_labels),
        cmocka_unit_test(a_round_tells_of_deaths_closing_walls_and_its_winner),
        cmocka_unit_test(the_routes_overlay_counts_hops_to_the_food),
        cmocka_unit_test(the_dead_can_watch_each_living_snake_in_turn),
        cmocka_unit_test(any_roster_is_drawn_whole_in_any_window),
        cmocka_unit_test(the_ascii_look_is_ascii_in_every_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
