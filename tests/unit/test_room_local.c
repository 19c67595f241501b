/* Local games: the classic game's pace and autopilot, pausing and retrying. */
#include <math.h>

#include "tests/support/check.h"
#include "tests/support/sim.h"

static struct actor *start_local(struct setup_request request)
{
    struct server_settings settings = sim_settings();
    settings.local = true;
    settings.starts_with = 1;
    struct sim *sim = sim_open(settings, 1);
    sim_add_room(sim, "main", request, "easy");
    return sim_join(sim, "Ada", NULL, INTENT_PLAY);
}

static struct actor *start_classic(int side)
{
    return start_local((struct setup_request){"classic", .width = side, .height = side});
}

static bool has_flag(const struct actor *actor, int flag)
{
    return sim_roster(actor)->flags & flag;
}

/* A local server has no chores, so after its arrivals' deadline it should need no wake-up. */
static void assert_stands_still(struct actor *actor)
{
    int tick = sim_world(actor)->tick;
    sim_run_ms(actor->sim, 31000);
    assert_int_equal(sim_world(actor)->tick, tick);
    assert_true(actor->sim->wake_us == NEVER);
}

static void classic_waits_for_a_direction_and_ends_at_a_wall(void **state)
{
    (void)state;
    struct actor *ada = start_classic(20);
    assert_true(has_flag(ada, ROSTER_AWAITING_TURN) && has_flag(ada, ROSTER_FILL_PROMISED));
    assert_int_equal(sim_roster(ada)->tick_us, 250000);
    assert_stands_still(ada);

    sim_steer(ada, sim_snake(ada)->heading);
    sim_run_ms(ada->sim, 255);
    assert_int_equal(sim_world(ada)->tick, 2);
    sim_run_until(ada->sim, sim_roster(ada)->phase == PHASE_MATCH_OVER);
    assert_int_equal(sim_snake(ada)->cause, CAUSE_WALL);
    assert_false(session_player_is(&ada->session, PLAYER_ASSISTED));
    assert_stands_still(ada);

    sim_ask(ada, MESSAGE_RETRY, false);
    assert_true(has_flag(ada, ROSTER_AWAITING_TURN));
    assert_int_equal(sim_world(ada)->tick, 0);
    sim_close(ada->sim);
}

static void every_third_food_speeds_up_and_only_people_have_a_floor(void **state)
{
    (void)state;
    struct actor *ada = start_classic(20);
    sim_ask(ada, MESSAGE_AUTOPILOT, true);
    for (int foods = 1; foods <= 75; foods++) {
        sim_run_until(ada->sim, sim_snake(ada)->points == foods);
        int speed_ups = foods / 3;
        assert_int_equal(sim_roster(ada)->tick_us, lround(250000 * pow(0.95, speed_ups)));
    }
    sim_ask(ada, MESSAGE_AUTOPILOT, false);
    assert_int_equal(sim_roster(ada)->tick_us, 100000);
    assert_true(has_flag(ada, ROSTER_AWAITING_TURN));
    sim_steer(ada, direction_opposite(sim_snake(ada)->heading));
    sim_ask(ada, MESSAGE_FASTER, false);
    assert_int_equal(sim_roster(ada)->tick_us, 100000);
    assert_stands_still(ada);
    sim_close(ada->sim);
}

static void at_top_speed_the_autopilot_misses_no_move(void **state)
{
    (void)state;
    struct actor *ada = start_classic(12);
    sim_ask(ada, MESSAGE_AUTOPILOT, true);
    sim_ask(ada, MESSAGE_SLOWER, false);
    assert_int_equal(sim_roster(ada)->tick_us, 500000);
    for (int i = 0; i < 30; i++)
        sim_ask(ada, MESSAGE_FASTER, false);
    sim_run_ms(ada->sim, 100);
    assert_int_equal(sim_roster(ada)->phase, PHASE_MATCH_OVER);
    assert_int_equal(sim_snake(ada)->length, 144);
    assert_int_equal(sim_roster(ada)->players[0].rounds_won, 1);
    assert_true(session_player_is(&ada->session, PLAYER_ASSISTED));
    sim_close(ada->sim);
}

static void a_hosted_classic_game_waits_for_a_slow_autopilot(void **state)
{
    (void)state;
    struct sim *sim = sim_open(sim_settings(), 1);
    sim_add_room(sim, "main", (struct setup_request){"classic", .width = 6, .height = 6}, "none");
    struct actor *ada = sim_join(sim, "Ada", NULL, INTENT_PLAY);
    sim_play(ada);
    sim->jobs_held = true;
    sim_ask(ada, MESSAGE_AUTOPILOT, true);
    sim_run_ms(sim, 2000);
    assert_int_equal(sim_world(ada)->tick, 0);
    sim->jobs_held = false;
    sim_run_until(sim, sim_roster(ada)->phase == PHASE_MATCH_OVER);
    assert_int_equal(sim_snake(ada)->length, 36);
    sim_close(sim);
}

static void an_autopilot_that_can_do_no_more_hands_back_a_living_snake(void **state)
{
    (void)state;
    char *map = check_scratch_file("pockets.txt", "#.#.#.#\n.......\n...*...\n.......\n#.#.#.#\n");
    struct actor *ada = start_local((struct setup_request){"classic", (const char *[]){map}, 1});
    assert_false(has_flag(ada, ROSTER_FILL_PROMISED));
    sim_ask(ada, MESSAGE_AUTOPILOT, true);
    sim_run_until(ada->sim, !session_player_is(&ada->session, PLAYER_AUTOPILOT));
    assert_true(has_flag(ada, ROSTER_AWAITING_TURN) && sim_world(ada)->alive);
    assert_contains(buffer_text(&ada->heard), "all that it safely can");
    sim_close(ada->sim);
    free(map);
}

static void a_pause_holds_the_countdown_and_the_round(void **state)
{
    (void)state;
    struct actor *ada = start_local((struct setup_request){0});
    sim_run_ms(ada->sim, 1000);
    sim_ask(ada, MESSAGE_PAUSE, true);
    assert_true(has_flag(ada, ROSTER_PAUSED));
    assert_stands_still(ada);
    sim_ask(ada, MESSAGE_PAUSE, false);
    assert_int_equal(sim_roster(ada)->phase_left_ms, 2000);

    sim_run_ticks(ada, 2);
    sim_ask(ada, MESSAGE_PAUSE, true);
    assert_stands_still(ada);
    sim_steer(ada, UP);
    sim_run_ms(ada->sim, 100);
    assert_int_equal(sim_world(ada)->tick, 3);
    sim_close(ada->sim);
}

static uint32_t first_world(bool seeded, uint64_t secrets)
{
    struct sim *sim = sim_open(sim_settings(), secrets);
    struct plan *plan = sim_add_room(sim, "main", (struct setup_request){0}, "easy")->plan;
    plan->seeded = seeded;
    struct actor *ada = sim_join(sim, "Ada", NULL, INTENT_PLAY);
    sim_play(ada);
    uint32_t checksum = world_checksum(sim_world(ada));
    sim_close(sim);
    return checksum;
}

static void rounds_are_drawn_from_secrets_unless_a_seed_is_given(void **state)
{
    (void)state;
    assert_int_equal(first_world(true, 1), first_world(true, 2));
    assert_int_not_equal(first_world(false, 1), first_world(false, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_waits_for_a_direction_and_ends_at_a_wall),
        cmocka_unit_test(every_third_food_speeds_up_and_only_people_have_a_floor),
        cmocka_unit_test(at_top_speed_the_autopilot_misses_no_move),
        cmocka_unit_test(a_hosted_classic_game_waits_for_a_slow_autopilot),
        cmocka_unit_test(an_autopilot_that_can_do_no_more_hands_back_a_living_snake),
        cmocka_unit_test(a_pause_holds_the_countdown_and_the_round),
        cmocka_unit_test(rounds_are_drawn_from_secrets_unless_a_seed_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
