#include "common/game/rules.h"

#include <strings.h>

#include "common/base/suggest.h"

/* The defaults of Battlesnake's own command, and the turn cap of its hosted engine. */
#define OFFICIAL_RULES                                                           \
    .family = FAMILY_OFFICIAL, .start_length = 3, .turn_cap = 5000, .hunger = 1, \
    .hazard_damage = 14, .food_min = 1, .food_chance = 15
#define OFFICIAL_GAME(snakes) \
    .map = "open", .width = 11, .height = 11, .slots = (snakes), .tick_ms = 200

static const struct rule_set rule_sets[] = {
    {
        .rules = {.name = "arena",
                  .family = FAMILY_ARENA,
                  .start_length = 3,
                  .turn_cap = 900,
                  .food_min = 1,
                  .food_per_slot = 1,
                  .corpse_food = 1,
                  .respawn_ticks = 20,
                  .ghost_ticks = 15,
                  .sudden_death = 600,
                  .shrink_ticks = 30,
                  .food_points = 1,
                  .kill_points = 5,
                  .survivor_points = 10},
        .summary = "eat and fight for points, until the walls close in",
        .map = "braid",
        .width = 38,
        .height = 20,
        .slots = 6,
        .tick_ms = 100,
        .rounds_to_win = 3,
    },
    {
        .rules = {.name = "classic",
                  .family = FAMILY_CLASSIC,
                  .start_length = 1,
                  .grows_at_once = 1,
                  .blocks_reverse = 1,
                  .plays_on_alone = 1,
                  .food_min = 1,
                  .food_points = 1},
        .summary = "one snake: fill the board",
        .map = "open",
        .width = 20,
        .height = 20,
        .slots = 1,
        .tick_ms = 250,
        .rounds_to_win = 1,
    },
    {
        .rules = {.name = "standard", OFFICIAL_RULES},
        .summary = "Battlesnake: eat or starve, and be the last alive",
        OFFICIAL_GAME(4),
        .rounds_to_win = 3,
    },
    {
        .rules = {.name = "solo", OFFICIAL_RULES, .plays_on_alone = 1},
        .summary = "Battlesnake alone: last as long as you can",
        OFFICIAL_GAME(1),
        .rounds_to_win = 1,
    },
    {
        .rules = {.name = "wrapped", OFFICIAL_RULES, .wrapped = 1},
        .summary = "standard, with edges that lead to the other side",
        OFFICIAL_GAME(4),
        .rounds_to_win = 3,
    },
    {
        .rules = {.name = "constrictor", OFFICIAL_RULES, .constricts = 1},
        .summary = "standard, with snakes that grow every turn",
        OFFICIAL_GAME(4),
        .rounds_to_win = 3,
    },
    {
        .rules = {.name = "wrapped_constrictor", OFFICIAL_RULES, .wrapped = 1, .constricts = 1},
        .summary = "wrapped and constrictor at once",
        OFFICIAL_GAME(4),
        .rounds_to_win = 3,
    },
    {
        .rules = {.name = "royale", OFFICIAL_RULES, .shrink_ticks = 25},
        .summary = "standard, with a hazard that creeps in from the edges",
        OFFICIAL_GAME(4),
        .rounds_to_win = 3,
    },
};

const struct rule_set *rule_set_at(int index)
{
    return index < COUNT_OF(rule_sets) ? &rule_sets[index] : NULL;
}

const struct rule_set *rule_set_named(const char *name, struct error *error)
{
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; i < COUNT_OF(rule_sets); i++) {
        if (strcasecmp(name, rule_sets[i].rules.name) == 0)
            return &rule_sets[i];
        suggest_offer(&suggestion, rule_sets[i].rules.name);
    }
    suggest_error(&suggestion, "rule set", error);
    return NULL;
}
