/* The scores: as a table, and for a solo game. */
#pragma once

#include "client/view/scene.h"

enum {
    SCORES_TABLE_COLUMNS = 32 /* with whole names */
};

/* The rows that the table takes when it has room. */
int scores_table_rows(const struct game_scene *scene);

/* Best first, with a mark for each round won. Returns the rows used. */
int scores_draw_table(const struct game_scene *scene, const struct canvas *canvas,
                      enum ranking ranking);

/* For a side panel. Returns the rows used. */
int scores_draw_solo(const struct game_scene *scene, const struct canvas *canvas);
