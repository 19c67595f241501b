/* The game that the user puts together in the menu, and the dials that change it. */
#pragma once

#include "common/base/text.h"
#include "common/game/rules.h"

/* Zero or NULL leaves a field to the rule set. Text is borrowed, and never a copy. */
struct game_choice {
    const struct rule_set *rule_set; /* never NULL */
    const char *map;
    const char *own_map; /* from the command line: offered beside the built-in ones */
    const char *filler;
    int width, height;
    int slots, teams, players;
};

/* One thing that Left and Right change. Turning it goes round its values. */
struct dial {
    const char *label;
    const char *summary;
    void (*describe)(const struct game_choice *game, char text[NAME_SIZE]);
    void (*turn)(struct game_choice *game, int step);
};

extern const struct dial dial_map, dial_size, dial_bots, dial_seats, dial_difficulty, dial_fillers,
    dial_rules, dial_teams, dial_players;

/* The classic game on the same board, or on `usual_map` if no map is chosen. */
struct game_choice game_choice_solo(const struct game_choice *game, const char *usual_map);

const char *game_choice_map(const struct game_choice *game);

/* The user's best on its board, or 0. It opens the map, so is not for every frame. */
int game_choice_best_score(const struct game_choice *game);
