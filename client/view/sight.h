/* What there is to see in each cell of a part of the board, before any choice of characters. */
#pragma once

#include "client/view/scene.h"

/* Where things overlap in a smaller view, the later kind wins. */
enum spot_kind {
    SPOT_GROUND,
    SPOT_HAZARD,
    SPOT_CLOSING, /* soon to be wall or hazard */
    SPOT_WALL,
    SPOT_CLOSED, /* wall that has closed in */
    SPOT_BODY,
    SPOT_FOOD,
    SPOT_CRASH, /* a snake has just died here */
    SPOT_HEAD,
};

struct spot {
    uint8_t kind;
    uint8_t snake;   /* for a body, head or crash */
    uint8_t links;   /* bit n if the snake goes on in direction n */
    uint8_t heading; /* of a head */
    bool is_neck;
    bool is_ghost;
};

struct sight {
    const struct game_scene *scene;
    struct rect cells; /* on the board */
    struct spot *spots;
};

/* Surveys those cells, with the viewer's snakes where they are guessed to be. */
void sight_open(struct sight *sight, const struct game_scene *scene, struct rect cells);
void sight_close(struct sight *sight);

/* Counted from the top left of what is in sight. */
static inline struct spot *sight_spot(const struct sight *sight, int x, int y)
{
    return &sight->spots[y * sight->cells.width + x];
}

/* Where a snake's head is drawn. */
cell_t sight_head(const struct game_scene *scene, int snake);
