#include "common/bots/autopilot/solo.h"

#include <math.h>

#include "common/base/alloc.h"
#include "common/game/outcome.h"

bool solo_setup_open(struct setup *setup, struct setup_request request, struct error *error)
{
    const struct rule_set *asked = rule_set_named(request.rules ? request.rules : "classic", error);
    if (!asked)
        return false;
    if (asked->rules.family != FAMILY_CLASSIC)
        return error_input(error,
                           "the autopilot plays only the classic rules, not %s; leave out --rules, "
                           "or pit bots against each other with hopsnake tournament",
                           asked->rules.name);
    request.rules = asked->rules.name;
    return setup_open(setup, &request, error);
}

struct solo *solo_create(int effort)
{
    struct solo *solo = xcalloc(1, sizeof *solo);
    solo->bot.config = (struct bot_config){.type = &bot_autopilot, .effort = effort};
    return solo;
}

void solo_destroy(struct solo *solo)
{
    bot_free(&solo->bot);
    world_free(&solo->world);
    maze_free(&solo->generated);
    free(solo);
}

void solo_begin(struct solo *solo, const struct setup *setup, uint64_t seed)
{
    const struct maze_source *map = setup->maps[seed % setup->map_count];
    solo->spawner = spawner_of(maze_source_draw(map, seed, &solo->generated), seed);
    struct lineup alone = {.slots = 1, .seated = snake_bit(0)};
    spawn_round(&solo->world, &setup->rules, alone, &solo->spawner);
    bot_start(&solo->bot, (struct rng){0});
}

void solo_move(struct solo *solo, enum direction move)
{
    turn_resolve(&solo->world, (uint8_t[]){move}, &solo->turn);
    turn_spawn(&solo->world, &solo->spawner, &solo->turn);
}

enum direction solo_step(struct solo *solo)
{
    if (outcome_is_over(&solo->world))
        return NO_DIRECTION;
    enum direction move = bot_move(&solo->bot, &(struct bot_view){.world = &solo->world});
    if (move != NO_DIRECTION)
        solo_move(solo, move);
    return move;
}

void solo_tally_add(struct solo_tally *tally, const struct solo *solo)
{
    const struct world *world = &solo->world;
    uint64_t steps = world->tick;
    tally->games++;
    tally->crashes += !world->alive;
    tally->promised += autopilot_promises_full_board(&world->grid);
    tally->length += world->snakes[0].length;
    tally->area += solo->spawner.maze->ground_count;
    if (!outcome_winners(world))
        return;
    tally->wins++;
    tally->won_steps += steps;
    tally->won_steps_squared += steps * steps;
}

double solo_tally_mean_steps(const struct solo_tally *tally)
{
    return (double)tally->won_steps / (double)tally->wins;
}

double solo_tally_sd_steps(const struct solo_tally *tally)
{
    if (tally->wins < 2)
        return 0;
    __uint128_t sum = tally->won_steps;
    double spread = (double)(tally->wins * tally->won_steps_squared - sum * sum);
    return sqrt(spread / (double)(tally->wins * (tally->wins - 1)));
}
