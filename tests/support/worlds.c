#include "tests/support/worlds.h"

#include <inttypes.h>

#include "common/wire/keyframe.h"
#include "common/wire/replay.h"
#include "common/wire/roster.h"
#include "server/seats/builtin.h"
#include "tests/support/check.h"

static bool snakes_equal(const struct snake *a, const struct snake *b, bool alive)
{
    bool equal = a->points == b->points && a->team == b->team && a->since_tick == b->since_tick &&
                 a->cause == b->cause && a->killer == b->killer;
    if (!alive)
        return equal;
    equal &= a->length == b->length && a->head == b->head && a->health == b->health &&
             a->heading == b->heading;
    for (int i = 0; equal && i < a->length; i++)
        equal = snake_segment(a, i) == snake_segment(b, i);
    return equal;
}

static const char *first_difference(const struct world *a, const struct world *b)
{
    if (a->tick != b->tick || a->slots != b->slots || a->grid.size != b->grid.size)
        return "tick or shape";
    if (a->alive != b->alive || a->ghosts != b->ghosts || a->seated != b->seated)
        return "who is in play";
    if (memcmp(a->cells, b->cells, a->grid.size * sizeof *a->cells) != 0 ||
        memcmp(a->grid.walls, b->grid.walls, a->grid.size) != 0)
        return "cells";
    if (a->food_count != b->food_count ||
        memcmp(a->food, b->food, a->food_count * sizeof *a->food) != 0)
        return "food";
    if (memcmp(&a->safe, &b->safe, sizeof a->safe) != 0 || a->closes_at_tick != b->closes_at_tick ||
        memcmp(&a->next_safe, &b->next_safe, sizeof a->safe) != 0)
        return "safe area";
    for (int id = 0; id < a->slots; id++) {
        if (!snakes_equal(&a->snakes[id], &b->snakes[id], snake_set_has(a->alive, id)))
            return "a snake";
    }
    return NULL;
}

void assert_worlds_equal(const struct world *a, const struct world *b, uint64_t seed)
{
    const char *difference = first_difference(a, b);
    if (difference)
        fail_msg("%s, seed %" PRIu64 ", tick %d: the worlds differ in %s", a->rules.name, seed,
                 a->tick, difference);
}

struct bot_match *bot_match_open(struct setup_request request, const char *bot)
{
    struct error error;
    struct bot_config config;
    struct bot_match *game = xcalloc(1, sizeof *game);
    if (!setup_open(&game->setup, &request, &error) || !bot_config_parse(&config, bot, &error))
        fail_msg("%s", error.text);
    for (int slot = 0; slot < game->setup.slots; slot++) {
        game->seats[slot] = builtin_seat_open(&config);
        match_seat(&game->match, slot, game->seats[slot]);
    }
    return game;
}

void bot_match_close(struct bot_match *game)
{
    match_end(&game->match);
    for (int slot = 0; slot < game->setup.slots; slot++)
        seat_close(game->seats[slot]);
    match_free(&game->match);
    setup_close(&game->setup);
    free(game);
}

void bot_match_record(struct bot_match *game, uint64_t seed, struct buffer *replay)
{
    struct match *match = &game->match;
    match_start(match, &game->setup, 0, seed);
    roster_encode(replay, &(struct roster){.slots = game->setup.slots, .teams = game->setup.teams});
    replay_encode_seed(replay, seed, match->spawner.maze);
    keyframe_encode(replay, &match->world);
    while (!outcome_is_over(&match->world))
        match_step(match, &game->turn, replay);
    match_end(match);
}
