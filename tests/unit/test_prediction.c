/* A player and a server on a virtual clock, with a slow line between them. The player presses keys
 * at any moment of a tick, and notes the cell where the head was drawn. */
#include "client/session/prediction.h"
#include "common/base/rng.h"
#include "common/game/turn.h"
#include "tests/support/check.h"

enum {
    LINE_PACKETS_MAX = 64,
    TURNS = 3000,
    SIDE = 64,
};

struct conditions {
    int delay_ms, jitter_ms; /* each way */
    int tick_ms;
    bool unmeasured; /* no ping is answered, so nothing is predicted */
};

struct packet {
    int64_t due_ms;
    int direction, tick;
    cell_t seen; /* where the player saw the head */
};

struct line {
    struct packet packets[LINE_PACKETS_MAX];
    unsigned sent, taken;
};

struct trial {
    struct conditions conditions;
    struct rng rng;
    int64_t now_ms;
    struct line up, down;
    struct world truth, copy;
    struct turn_queue queue;
    cell_t seen[TURN_QUEUE_MAX]; /* of the queued turns */
    struct prediction prediction;
    enum direction aim;
    int turns, on_seen_cell, steps_max, steps_back;
};

static int trip_ms(struct trial *trial)
{
    int jitter_ms = trial->conditions.jitter_ms;
    return trial->conditions.delay_ms - jitter_ms + rng_below(&trial->rng, 2 * jitter_ms + 1);
}

static void post(struct trial *trial, struct line *line, struct packet packet)
{
    packet.due_ms = trial->now_ms + trip_ms(trial);
    line->packets[line->sent++ % LINE_PACKETS_MAX] = packet;
}

static const struct packet *collect(const struct trial *trial, struct line *line)
{
    const struct packet *packet = &line->packets[line->taken % LINE_PACKETS_MAX];
    if (line->taken == line->sent || packet->due_ms > trial->now_ms)
        return NULL;
    line->taken++;
    return packet;
}

static void move(struct world *world, int direction)
{
    struct turn turn;
    turn_resolve(world, &(uint8_t){(uint8_t)direction}, &turn);
    require(world->alive);
}

static void serve(struct trial *trial)
{
    for (const struct packet *key; (key = collect(trial, &trial->up));) {
        require(turn_queue_push(&trial->queue, &trial->truth, 0, key->direction, key->tick));
        trial->seen[trial->queue.count - 1] = key->seen;
    }
    if (trial->now_ms % trial->conditions.tick_ms != 0)
        return;
    enum direction turn = turn_queue_take(&trial->queue, trial->truth.tick);
    if (turn != NO_DIRECTION) {
        trial->turns++;
        trial->on_seen_cell += trial->seen[0] == trial->truth.snakes[0].head;
        memmove(trial->seen, trial->seen + 1, sizeof trial->seen - sizeof trial->seen[0]);
    }
    move(&trial->truth, (int)(turn == NO_DIRECTION ? trial->truth.snakes[0].heading : turn));
    post(trial, &trial->down, (struct packet){.direction = trial->truth.snakes[0].heading});
}

static void play(struct trial *trial, bool presses)
{
    struct prediction *prediction = &trial->prediction;
    int tick_us = trial->conditions.tick_ms * 1000;
    for (const struct packet *delta; (delta = collect(trial, &trial->down));) {
        move(&trial->copy, delta->direction);
        prediction_note_turn(prediction, &trial->copy, 0, tick_us, trial->now_ms);
    }
    if (trial->now_ms % 1000 == 1 && !trial->conditions.unmeasured)
        prediction_note_round_trip(prediction, trip_ms(trial) + trip_ms(trial));

    struct guess guess = {0};
    int shown_before = prediction->shown_tick;
    prediction_guess(prediction, &trial->copy, tick_us, trial->now_ms, &guess);
    trial->steps_max = max_int(trial->steps_max, guess.steps);
    trial->steps_back += trial->copy.tick + guess.steps < shown_before;
    if (!presses)
        return;
    cell_t head = trial->copy.snakes[0].head;
    for (int step = 0; step < guess.steps; step++)
        head = world_step(&trial->copy, head, guess.moves[step]);
    trial->aim = trial->aim == UP ? RIGHT : UP;
    int tick = prediction_steer(prediction, &trial->copy, 0, trial->aim);
    post(trial, &trial->up, (struct packet){0, (int)trial->aim, tick, head});
}

/* A board that wraps, so that the snake can zigzag for ever. */
static void lay_board(struct world *world)
{
    struct grid grid = {0};
    grid_reset(&grid, SIDE, SIDE);
    world_reset(world, &(struct rules){.family = FAMILY_OFFICIAL, .start_length = 2, .wrapped = 1},
                &grid, 1);
    world_place_snake(world, 0, (cell_t[]){grid_cell(&grid, 9, 9), grid_cell(&grid, 9, 10)}, 2,
                      false);
    grid_free(&grid);
}

static struct trial run(struct conditions conditions)
{
    struct trial trial = {conditions, rng_seeded(1, 0), .aim = UP};
    lay_board(&trial.truth);
    lay_board(&trial.copy);
    prediction_restart(&trial.prediction, conditions.delay_ms);
    int64_t press_ms = 3000;
    while (trial.turns < TURNS) {
        bool presses = ++trial.now_ms == press_ms;
        play(&trial, presses);
        serve(&trial);
        if (presses)
            press_ms += conditions.tick_ms * 3 / 2 + 50 + rng_below(&trial.rng, 400);
    }
    world_free(&trial.truth);
    world_free(&trial.copy);
    return trial;
}

static void turns_happen_where_the_head_was_seen(void **state)
{
    (void)state;
    const struct conditions lines[] = {
        {75, 10, 100}, {75, 20, 100}, {75, 20, 50}, {20, 3, 100}, {160, 20, 100}};
    for (int index = 0; index < COUNT_OF(lines); index++) {
        struct trial trial = run(lines[index]);
        assert_in_range(trial.on_seen_cell, TURNS * 99 / 100, TURNS);
        assert_int_equal(trial.steps_back, 0);
    }
}

static void without_prediction_they_do_not(void **state)
{
    (void)state;
    assert_in_range(run((struct conditions){75, 10, 100, true}).on_seen_cell, 0, TURNS / 100);
}

static void nothing_is_predicted_on_a_lan(void **state)
{
    (void)state;
    assert_int_equal(run((struct conditions){2, 1, 100}).steps_max, 0);
}

static void a_guess_is_short_and_never_enters_a_wall(void **state)
{
    (void)state;
    struct world world = {0};
    struct prediction prediction = {0};
    struct guess guess = {0};
    lay_board(&world);
    prediction_note_round_trip(&prediction, 60000);
    prediction_guess(&prediction, &world, 100000, 0, &guess);
    assert_int_equal(guess.steps, GUESS_STEPS_MAX);
    world.cells[grid_cell(&world.grid, 9, 6)] |= CELL_WALL;
    prediction_guess(&prediction, &world, 100000, 0, &guess);
    assert_int_equal(guess.steps, 2);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_happen_where_the_head_was_seen),
        cmocka_unit_test(without_prediction_they_do_not),
        cmocka_unit_test(nothing_is_predicted_on_a_lan),
        cmocka_unit_test(a_guess_is_short_and_never_enters_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
