#include "server/match.h"

#include "common/wire/delta.h"

enum {
    FIRST_SEAT_STREAM = SPAWN_STREAM + 1
};

static void start_seat(struct match *match, int slot)
{
    struct seat *seat = match->seats[slot];
    seat->match = match;
    seat->snake = slot;
    seat->tally = (struct seat_tally){0};
    if (seat->type->start)
        seat->type->start(seat);
}

static void end_seat(struct seat *seat)
{
    if (seat->type->end)
        seat->type->end(seat);
    seat->match = NULL;
}

void match_hand_over(struct match *match, int slot, struct seat *seat)
{
    if (match->running && match->seats[slot])
        end_seat(match->seats[slot]);
    match->seats[slot] = seat;
    if (match->running && seat)
        start_seat(match, slot);
}

void match_seat(struct match *match, int slot, struct seat *seat)
{
    match_hand_over(match, slot, seat);
    match->changed |= snake_bit(slot);
}

void match_start(struct match *match, const struct setup *setup, int map, uint64_t seed)
{
    struct lineup lineup = {.slots = setup->slots, .teams = setup->teams};
    for (int slot = 0; slot < setup->slots; slot++)
        lineup.seated |= match->seats[slot] ? snake_bit(slot) : 0;

    match->seed = seed;
    match->spawner = spawner_of(maze_source_draw(setup->maps[map], seed, &match->generated), seed);
    spawn_round(&match->world, &setup->rules, lineup, &match->spawner);
    match->changed = 0;
    match->running = true;
    FOR_EACH_SNAKE (slot, lineup.seated)
        start_seat(match, slot);
}

/* A snake whose slot has changed hands is about to go, and is nobody's. */
static snake_set steered(const struct match *match)
{
    return match->world.alive & ~match->changed;
}

void match_ask(struct match *match)
{
    FOR_EACH_SNAKE (slot, steered(match)) {
        struct seat *seat = match->seats[slot];
        if (seat->type->ask)
            seat->type->ask(seat);
    }
}

bool match_is_busy(const struct match *match)
{
    for (int slot = 0; slot < match->world.slots; slot++) {
        if (match->seats[slot] && match->seats[slot]->busy)
            return true;
    }
    return false;
}

static void take_moves(struct match *match, uint8_t moves[SNAKES_MAX])
{
    FOR_EACH_SNAKE (slot, match->world.alive) {
        struct seat *seat = match->seats[slot];
        enum direction move =
            snake_set_has(match->changed, slot) ? NO_DIRECTION : seat->type->take(seat);
        moves[slot] = move < NO_DIRECTION ? (uint8_t)move : match->world.snakes[slot].heading;
    }
}

void match_step(struct match *match, struct turn *turn, struct buffer *stream)
{
    struct world *world = &match->world;
    uint8_t moves[SNAKES_MAX];
    take_moves(match, moves);
    turn_resolve(world, moves, turn);
    FOR_EACH_SNAKE (slot, match->changed) {
        if (match->seats[slot])
            turn_seat(world, slot, turn);
        else
            turn_unseat(world, slot, turn);
    }
    match->changed = 0;
    turn_spawn(world, &match->spawner, turn);
    if (stream)
        delta_encode(stream, turn);
}

void match_end(struct match *match)
{
    for (int slot = 0; match->running && slot < match->world.slots; slot++) {
        if (match->seats[slot])
            end_seat(match->seats[slot]);
    }
    match->running = false;
}

struct rng match_seat_rng(const struct match *match, int slot)
{
    return rng_seeded(match->seed, FIRST_SEAT_STREAM + (uint64_t)slot);
}

void match_free(struct match *match)
{
    world_free(&match->world);
    food_routes_free(&match->food_routes);
    maze_free(&match->generated);
}
