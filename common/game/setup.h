/* A game as the user asked for it, with defaults filled in and maps loaded and checked. */
#pragma once

#include "common/game/rules.h"
#include "common/maze/source.h"

enum {
    SETUP_MAPS_MAX = 256,
    TICK_MS_MAX = 10000
};

/* A setting that may be left to the rule set. */
struct optional_int {
    bool given;
    int value;
};

static inline int optional_or(struct optional_int optional, int fallback)
{
    return optional.given ? optional.value : fallback;
}

/* Zero or NULL leaves a field to the rule set. */
struct setup_request {
    const char *rules;
    const char *const *maps;
    int map_count;
    int width, height;
    int slots;
    int teams;
    int tick_ms;
    int rounds_to_win;
    struct optional_int food_min, food_chance, hazard_damage, shrink_ticks, turn_cap;
};

/* Never changes once open, so rooms and threads may share one. */
struct setup {
    struct rules rules;
    struct maze_source **maps; /* played in turn */
    int map_count;
    int slots;
    int teams; /* 0 for everyone alone */
    int tick_ms;
    int rounds_to_win;
};

bool setup_open(struct setup *setup, const struct setup_request *request, struct error *error);
void setup_close(struct setup *setup);
