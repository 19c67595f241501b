/* A course is the kind of game that one network learns from, and how `master` plays it. */
#pragma once

#include "tools/train/selfplay.h"

enum {
    STAGES_MAX = 8
};

/* Courses start with quick games and bold steps, and end with better games and finer steps. */
struct stage {
    int games;
    int nodes; /* for each move */
    float rate;
};

struct course {
    const char *name;
    int steps_a_lesson;              /* of descent; more where games are dear */
    struct stage stages[STAGES_MAX]; /* up to the first without games */

    /* Sets up the first position of a game. */
    void (*start)(struct selfplay *selfplay);
    bool (*goes_on)(const struct world *world);

    /* Searches for each living snake, and gives its move, its features and its chance. */
    void (*think)(struct selfplay *selfplay, struct world *world, uint8_t *moves,
                  struct lesson *lessons);

    /* Changes some moves, to reach what good play would not; true if it did. May be NULL. */
    bool (*stray)(struct selfplay *selfplay, uint8_t *moves);

    /* Gives each living snake its chance when the game has stopped. NULL makes them equal. */
    void (*settle)(const struct world *world, float *chances);
};

extern const struct course course_duel, course_melee, course_field, course_sudden_death;
