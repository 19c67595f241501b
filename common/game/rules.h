/* Rule sets. Each is a row of settings for the one engine; durations are counted in ticks. */
#pragma once

#include "common/base/error.h"

/* Raised whenever the same seed and moves would play out differently. Replays carry it. */
enum {
    RULES_VERSION = 1
};

enum {
    RULES_NAME_SIZE = 24,
    HEALTH_MAX = 100,
    START_LENGTH_MAX = 16,
    FOOD_MIN_MAX = 512,
    ROUNDS_TO_WIN_MAX = 99,
    TURN_CAP_MAX = 1000000,
    TICK_MAX = 2000000000, /* ends even a round that has no cap */
};

/* How a round is set up, fed and won. */
enum family {
    FAMILY_ARENA,    /* fair starts, food on loops, most points wins */
    FAMILY_CLASSIC,  /* one snake, food anywhere, a full board wins */
    FAMILY_OFFICIAL, /* Battlesnake's starts and food, the last one alive wins */
};

/* Every setting is an int, so that one field table can encode and check them all. */
struct rules {
    char name[RULES_NAME_SIZE];
    int family;
    int start_length;
    int turn_cap; /* the round ends here at the latest; 0 for never */

    int wrapped;        /* leaving one edge enters the opposite one */
    int hunger;         /* health lost each turn */
    int hazard_damage;  /* more health lost for each layer of hazard; negative heals */
    int grows_at_once;  /* a meal holds the tail back this turn, rather than the next */
    int constricts;     /* snakes grow every turn and never starve */
    int blocks_reverse; /* turning back is ignored, rather than fatal */
    int plays_on_alone; /* the round goes on while any snake lives */

    int food_min;      /* topped up to this every turn... */
    int food_per_slot; /* ...plus this for each slot, and more on large maps */
    int food_chance;   /* Battlesnake's setting: one more appears on (food_chance - 1)% of turns */
    int corpse_food;   /* the dead leave food behind */

    int respawn_ticks; /* how long the dead wait */
    int ghost_ticks;   /* how long they then stay harmless */
    int sudden_death;  /* the tick when respawns end and walls start to close; 0 for neither */
    int shrink_ticks;  /* between steps of the closing walls or, without those, of the hazard */

    int food_points, kill_points, survivor_points;
};

/* A rule set, and the game that people expect when they name nothing else. */
struct rule_set {
    struct rules rules;
    const char *summary;
    const char *map;
    int width, height;
    int slots;
    int tick_ms;
    int rounds_to_win;
};

/* NULL past the last. The first is the default. */
const struct rule_set *rule_set_at(int index);
const struct rule_set *rule_set_named(const char *name, struct error *error);
