/* A match as one viewer sees it, and how its snakes are told apart.
 *
 * Each snake has a colour and a label, which is on its head and beside its name. The viewer's own
 * snake always has the first colour and the label '@'. */
#pragma once

#include "client/session/prediction.h"
#include "client/terminal/field.h"
#include "common/wire/mirror.h"

enum {
    OWN_SNAKES_MAX = 2
};

/* The mirror, and what it does not know. With all else zeroed, it suits a replay. */
struct game_scene {
    const struct mirror *mirror;
    int own_count; /* snakes steered from this keyboard */
    int own[OWN_SNAKES_MAX];
    struct guess guesses[OWN_SNAKES_MAX];
    unsigned aims[OWN_SNAKES_MAX]; /* bit n if direction n was chosen in the countdown */
    int phase_left_ms;             /* for countdowns; 0 if not known */
    int best_score;                /* of earlier solo games; 0 for none */

    /* Any of these may be NULL. */
    const char *status;        /* a few words for a corner, such as the ping */
    const struct hint *hints;  /* for the bottom row, when it has no news */
    const struct field *typed; /* a chat message, which takes over that row */
    const char *prompt; /* the last line of the lobby, the podium or the end of a solo game */
    const char *room;   /* these three are for the lobby */
    const char *invitation, *reach;
};

/* Which of the viewer's snakes it is, or -1. */
int scene_own_index(const struct game_scene *scene, int snake);

bool scene_is_solo(const struct game_scene *scene);

/* NULL unless the world has that slot. A server may send a roster and a world that disagree. */
const struct snake *scene_snake(const struct game_scene *scene, int snake);
bool scene_is_alive(const struct game_scene *scene, int snake);

enum ink scene_ink(const struct game_scene *scene, int snake);
char scene_label(const struct game_scene *scene, int snake);

void scene_draw_label(const struct game_scene *scene, const struct canvas *canvas, int x, int y,
                      int snake);

/* Draws the label on the snake's colour, then its name within `columns` in all. Returns the column
 * after it. */
int scene_draw_name(const struct game_scene *scene, const struct canvas *canvas, int x, int y,
                    int columns, int snake);
int scene_draw_alias(const struct game_scene *scene, const struct canvas *canvas, int x, int y,
                     int columns, int snake, const char *name);

/* For where room is short, beside a label: that tells a bot from its namesakes, so "#2" goes. */
void scene_short_name(const struct player *player, char name[NAME_SIZE]);

/* "bot", "away", "auto" or "next" if one applies, else "". */
const char *scene_tag(const struct game_scene *scene, int snake);

/* The players, best first. Teams stay together, and share their totals. */
struct standings {
    int count;
    struct standing {
        int snake;
        int side; /* its team, or itself */
        int points, side_points;
        int rounds_won;
        int merit; /* of its side, in this round */
    } rows[SNAKES_MAX];
};

enum ranking {
    BY_ROUND,
    BY_MATCH
};

void scene_standings(const struct game_scene *scene, enum ranking ranking,
                     struct standings *standings);

/* Drops the last rows but for the viewer's own, until at most `count` are left. */
void scene_keep_leaders(const struct game_scene *scene, struct standings *standings, int count);

/* Muted while the snake is dead. */
struct pen scene_points_pen(const struct game_scene *scene, int snake);

/* A player's name, or "Team 1". */
void scene_side_name(const struct game_scene *scene, int side, char name[NAME_SIZE]);
