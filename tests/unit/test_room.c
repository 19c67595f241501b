/* Lobby, seats, steering and the course of a match, in real rooms on a virtual clock. */
#include "tests/support/check.h"
#include "tests/support/sim.h"

static struct sim *open_arena(int slots, const char *filler)
{
    static const char *const open_map = "open";
    struct sim *sim = sim_open(sim_settings(), 1);
    sim_add_room(sim, "main",
                 (struct setup_request){
                     .maps = &open_map, .map_count = 1, .slots = slots, .rounds_to_win = 2},
                 filler);
    return sim;
}

static struct actor *join(struct sim *sim, const char *name)
{
    return sim_join(sim, name, NULL, INTENT_PLAY);
}

static int count_players(const struct actor *actor, enum player_kind kind)
{
    int count = 0;
    for (int id = 0; id < sim_roster(actor)->slots; id++)
        count += sim_roster(actor)->players[id].kind == (int)kind;
    return count;
}

static enum direction sideways(enum direction direction)
{
    return direction == UP || direction == DOWN ? LEFT : UP;
}

static void the_lobby_waits_until_everyone_is_ready(void **state)
{
    (void)state;
    struct sim *sim = open_arena(4, "easy");
    struct actor *ada = join(sim, "Ada");
    struct actor *bob = join(sim, "Bob");
    sim_run_ms(sim, 300000);
    assert_int_equal(sim_roster(ada)->phase, PHASE_LOBBY);
    assert_string_equal(sim_roster(ada)->players[1].name, "Bob");
    assert_string_equal(sim_roster(ada)->map, "open");

    sim_ask(ada, MESSAGE_READY, true);
    assert_int_equal(sim_roster(bob)->phase, PHASE_LOBBY);
    assert_true(sim_roster(bob)->players[0].flags & PLAYER_READY);
    sim_ask(bob, MESSAGE_READY, true);
    assert_int_equal(sim_roster(ada)->phase, PHASE_COUNTDOWN);
    sim_close(sim);
}

static void an_idle_player_holds_the_lobby_for_15_seconds_at_most(void **state)
{
    (void)state;
    struct sim *sim = open_arena(4, "easy");
    struct actor *ada = join(sim, "Ada");
    join(sim, "Idle");
    sim_ask(ada, MESSAGE_READY, true);
    assert_int_equal(sim_roster(ada)->phase_left_ms, 15000);
    sim_run_ms(sim, 14000);
    join(sim, "Latecomer");
    sim_run_ms(sim, 1000);
    assert_int_equal(sim_roster(ada)->phase, PHASE_COUNTDOWN);
    sim_close(sim);
}

static void people_take_fillers_seats_and_give_them_back(void **state)
{
    (void)state;
    struct sim *sim = open_arena(3, "easy");
    require(plan_add_bot(sim->server->plans[0], "Rex=random", &(struct error){0}));
    struct actor *ada = join(sim, "Ada");
    assert_int_equal(count_players(ada, PLAYER_BOT), 2);
    sim_play(ada);

    struct actor *bob = join(sim, "Bob");
    struct actor *cyd = join(sim, "Cyd");
    struct actor *dan = join(sim, "Dan");
    assert_string_equal(sim_roster(ada)->players[0].name, "Rex");
    assert_int_equal(count_players(ada, PLAYER_PERSON), 2);
    assert_int_equal(session_snake(&cyd->session), NO_SNAKE);
    assert_int_equal(sim_roster(ada)->watchers, 2);

    int seat = session_snake(&bob->session);
    sim_leave(bob);
    sim_run_ticks(ada, 1);
    assert_int_equal(session_snake(&cyd->session), seat);
    sim_leave(dan);
    sim_leave(cyd);
    sim_run_ticks(ada, 1);
    assert_string_equal(sim_roster(ada)->players[seat].name, "easy");
    sim_close(sim);
}

static void a_late_arrival_spawns_with_a_score_of_its_own(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "normal");
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    sim_run_until(sim, sim_world(ada)->snakes[1].points >= 3);
    struct actor *bob = join(sim, "Bob");
    assert_true(session_player_is(&bob->session, PLAYER_WAITING));
    assert_int_equal(world_checksum(sim_world(bob)), world_checksum(sim_world(ada)));
    sim_run_until(sim, !session_player_is(&bob->session, PLAYER_WAITING));
    assert_true(snake_set_has(sim_world(bob)->alive, 1));
    assert_int_equal(sim_snake(bob)->points, 0);
    assert_int_equal(sim_roster(bob)->round, 1);
    sim_close(sim);
}

static void the_countdown_takes_the_last_direction_given(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "none");
    struct actor *ada = join(sim, "Ada");
    sim_ask(ada, MESSAGE_READY, true);
    enum direction first = sideways(sim_snake(ada)->heading);
    sim_steer(ada, direction_opposite(first));
    sim_steer(ada, first);
    sim_run_ticks(ada, 2);
    assert_int_equal(sim_snake(ada)->heading, first);
    assert_int_equal(snake_segment(sim_snake(ada), 2),
                     grid_step(&sim_world(ada)->grid, snake_segment(sim_snake(ada), 1),
                               direction_opposite(first)));
    sim_close(sim);
}

static void quick_keys_queue_and_useless_ones_are_ignored(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "none");
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    sim_run_ticks(ada, 3);
    enum direction ahead = sim_snake(ada)->heading;
    enum direction back = direction_opposite(ahead);
    enum direction side = sideways(ahead);
    const enum direction keys[] = {ahead, back, side, side, direction_opposite(side),
                                   back,  side, ahead};
    for (int i = 0; i < COUNT_OF(keys); i++)
        sim_steer(ada, keys[i]);
    const enum direction moves[] = {side, back, side, side};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        sim_run_ticks(ada, 1);
        assert_int_equal(sim_snake(ada)->heading, moves[i]);
    }
    sim_close(sim);
}

static void a_turn_waits_for_the_tick_that_it_names(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "none");
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    enum direction ahead = sim_snake(ada)->heading;
    message_send(ada->session.link, &(struct message){MESSAGE_TURN, .turn = {sideways(ahead), 2}});
    sim_run_ticks(ada, 2);
    assert_int_equal(sim_snake(ada)->heading, ahead);
    sim_run_ticks(ada, 1);
    assert_int_equal(sim_snake(ada)->heading, sideways(ahead));
    sim_close(sim);
}

static void no_request_changes_the_pace_of_a_hosted_game(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "easy");
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    for (int i = 0; i < 1000; i++) {
        sim_ask(ada, MESSAGE_READY + i % (MESSAGE_SAY - MESSAGE_READY), true);
        sim_steer(ada, (enum direction)(i % NO_DIRECTION));
        sim_run_ms(sim, 10);
    }
    assert_int_equal(sim_world(ada)->tick, 100);
    sim_close(sim);
}

static void ticks_keep_absolute_deadlines_and_skip_a_long_freeze(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "easy");
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    for (int i = 0; i < 1000; i++)
        sim_step(sim, 17 * US_PER_MS);
    assert_int_equal(sim_world(ada)->tick, 170);
    sim_step(sim, 2 * US_PER_SECOND);
    sim_run_ms(sim, 95);
    assert_int_equal(sim_world(ada)->tick, 171);
    sim_close(sim);
}

static void bots_that_cannot_think_delay_no_tick(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "hard");
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    sim_run_ticks(ada, 10);
    assert_int_equal(sim->server->stats.missed_bot_moves, 0);
    sim->jobs_held = true;
    sim_run_ms(sim, 3000);
    assert_int_equal(sim_world(ada)->tick, 40);
    assert_in_range(sim->server->stats.missed_bot_moves, 1, 30);
    sim->jobs_held = false;
    sim_run_ticks(ada, 1);
    uint64_t missed = sim->server->stats.missed_bot_moves;
    sim_run_ticks(ada, 50);
    assert_int_equal(sim->server->stats.missed_bot_moves, missed);
    sim_close(sim);
}

static void the_autopilot_drives_in_plain_view_until_the_next_key(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "none");
    struct actor *ada = join(sim, "Ada");
    struct actor *eve = sim_join(sim, "Eve", NULL, INTENT_WATCH);
    sim_play(ada);
    sim_ask(ada, MESSAGE_AUTOPILOT, true);
    assert_true(sim_roster(eve)->players[0].flags & PLAYER_AUTOPILOT);
    sim_run_ticks(ada, 150);
    assert_true(sim_snake(ada)->points >= 3);

    enum direction side = sideways(sim_snake(ada)->heading);
    sim_steer(ada, side);
    sim_run_ticks(ada, 1);
    assert_false(sim_roster(eve)->players[0].flags & PLAYER_AUTOPILOT);
    assert_int_equal(sim_snake(ada)->heading, side);

    sim->server->plans[0]->no_autopilot = true;
    sim_ask(ada, MESSAGE_AUTOPILOT, true);
    assert_false(session_player_is(&ada->session, PLAYER_AUTOPILOT));
    assert_contains(buffer_text(&ada->heard), "turned the autopilot off");
    sim_close(sim);
}

static void a_match_runs_to_its_podium_and_a_rematch(void **state)
{
    (void)state;
    struct sim *sim = open_arena(3, "normal");
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    sim_run_until(sim, sim_roster(ada)->flags & ROSTER_FAST_FORWARD);
    assert_false(outcome_allows_spawn(sim_world(ada)));
    assert_int_equal(sim_roster(ada)->tick_us, 20000);
    sim_run_until(sim, sim_roster(ada)->phase == PHASE_ROUND_OVER);
    sim_run_until(sim, sim_roster(ada)->phase == PHASE_PLAYING);
    assert_int_equal(sim_roster(ada)->round, 2);
    assert_int_equal(sim_roster(ada)->tick_us, 100000);

    sim_run_until(sim, sim_roster(ada)->phase == PHASE_MATCH_OVER);
    const struct player *players = sim_roster(ada)->players;
    assert_int_equal(max_int(players[1].rounds_won, players[2].rounds_won), 2);
    sim_run_ms(sim, 60000);
    assert_int_equal(sim_roster(ada)->phase, PHASE_MATCH_OVER);
    sim_play(ada);
    assert_int_equal(sim_roster(ada)->round, 1);
    assert_int_equal(players[1].rounds_won + players[2].rounds_won, 0);
    sim_close(sim);
}

static void a_team_wins_rounds_together(void **state)
{
    (void)state;
    struct sim *sim = sim_open(sim_settings(), 1);
    sim_add_room(sim, "main", (struct setup_request){.slots = 4, .teams = 2, .rounds_to_win = 1},
                 "normal");
    struct actor *eve = sim_join(sim, "Eve", NULL, INTENT_WATCH);
    sim_run_until(sim, sim_roster(eve)->phase == PHASE_MATCH_OVER);
    const struct player *players = sim_roster(eve)->players;
    assert_int_equal(players[0].rounds_won + players[1].rounds_won, 1);
    assert_int_equal(players[0].rounds_won, players[2].rounds_won);
    assert_int_equal(players[1].rounds_won, players[3].rounds_won);
    sim_close(sim);
}

static void a_full_default_room_overflows_up_to_the_limit(void **state)
{
    (void)state;
    struct sim *sim = open_arena(2, "easy");
    sim->server->settings.rooms_max = 2;
    struct actor *actors[5];
    for (int i = 0; i < COUNT_OF(actors); i++)
        actors[i] = join(sim, "Ada");
    assert_string_equal(actors[1]->session.welcome.room, "main");
    assert_string_equal(actors[3]->session.welcome.room, "main#2");
    assert_int_equal(session_snake(&actors[4]->session), NO_SNAKE);

    const struct session *list = &sim_join(sim, "Eve", NULL, INTENT_BROWSE)->session;
    assert_int_equal(session_room_count(list), 2);
    assert_int_equal(session_room(list, 0)->watchers, 1);
    assert_int_equal(session_room(list, 1)->people, 2);
    assert_int_equal(sim_join(sim, "Eve", "attic", INTENT_PLAY)->session.ending.goodbye.reason,
                     GOODBYE_NO_SUCH_ROOM);

    sim_leave(actors[2]);
    sim_leave(actors[3]);
    sim_step(sim, 0);
    assert_int_equal(sim->server->rooms.count, 1);
    sim_close(sim);
}

static void an_empty_server_sleeps(void **state)
{
    (void)state;
    struct sim *sim = open_arena(4, "easy");
    assert_true(sim->wake_us == NEVER);
    struct actor *ada = join(sim, "Ada");
    sim_play(ada);
    sim_leave(ada);
    sim_run_ms(sim, 31000);
    assert_true(sim->wake_us == NEVER);
    assert_int_equal(sim_roster(join(sim, "Bob"))->phase, PHASE_LOBBY);
    sim_close(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_waits_until_everyone_is_ready),
        cmocka_unit_test(an_idle_player_holds_the_lobby_for_15_seconds_at_most),
        cmocka_unit_test(people_take_fillers_seats_and_give_them_back),
        cmocka_unit_test(a_late_arrival_spawns_with_a_score_of_its_own),
        cmocka_unit_test(the_countdown_takes_the_last_direction_given),
        cmocka_unit_test(quick_keys_queue_and_useless_ones_are_ignored),
        cmocka_unit_test(a_turn_waits_for_the_tick_that_it_names),
        cmocka_unit_test(no_request_changes_the_pace_of_a_hosted_game),
        cmocka_unit_test(ticks_keep_absolute_deadlines_and_skip_a_long_freeze),
        cmocka_unit_test(bots_that_cannot_think_delay_no_tick),
        cmocka_unit_test(the_autopilot_drives_in_plain_view_until_the_next_key),
        cmocka_unit_test(a_match_runs_to_its_podium_and_a_rematch),
        cmocka_unit_test(a_team_wins_rounds_together),
        cmocka_unit_test(a_full_default_room_overflows_up_to_the_limit),
        cmocka_unit_test(an_empty_server_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
