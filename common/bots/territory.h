/* Who reaches each cell of a patch first: one snake, or its rivals.
 *
 * It is a routing table grown from both sides' heads at once, a hop a turn, in which each body cell
 * opens on the turn that its tail will have left it. The longer snake takes a cell that both reach
 * together. */
#pragma once

#include "common/bots/patch.h"
#include "common/route/routes.h"

/* What the fills of one position have in common. It borrows the patch and the world. */
struct survey {
    const struct patch *patch;
    const struct world *world;
    struct plane open; /* ground without bodies */
    struct plane food;
    snake_set bodies; /* the solid snakes that lie in the patch */
};

/* What one side reaches first. */
struct claim {
    int cells; /* those worth having */
    int food;
    int food_hops; /* to the nearest of that food, or NO_ROUTE */
    int room;      /* the cells that it had when it was first shut in, if it was */
    int waits;     /* the turns that it must spend in a tight place until a tail lets it out */
    int lasts;     /* the turns until it runs out of room, or NO_ROUTE if it does not */
};

struct territory {
    struct claim own, rivals;
};

enum {
    HOLDING_STAGES = 7
};

/* The same in detail. */
struct holding {
    struct plane cells;
    int top, bottom;            /* the first and last row that those can be in */
    int counts[HOLDING_STAGES]; /* of cells after 1, 2, 3, 5, 8, 13, 20 turns; 0 once it stops */
    int first_stall;            /* the turn when it had nowhere new to go, or 0 */
};

static inline int holding_count(const struct holding *holding, const struct plane *plane)
{
    int count = 0;
    for (int row = holding->top; row <= holding->bottom; row++)
        count += __builtin_popcountll(holding->cells.rows[row] & plane->rows[row]);
    return count;
}

/* The cells held that are part of a 2x2 square. In all others, a snake can only go on or back. */
static inline int holding_count_wide(const struct holding *holding)
{
    int count = 0;
    uint64_t above = 0;
    for (int row = holding->top; row <= holding->bottom; row++) {
        uint64_t pairs = holding->cells.rows[row] & holding->cells.rows[row + 1];
        uint64_t corners = pairs & pairs >> 1;
        count += __builtin_popcountll(above | corners | corners << 1);
        above = corners | corners << 1;
    }
    return count;
}

struct race {
    int snake;
    enum direction first_move; /* NO_DIRECTION leaves it free */
    snake_set rivals;          /* with none, the result is simply the snake's room */
    int horizon;               /* the turns after which cells and food are counted */
    int food_horizon;          /* it looks on until this turn for the snake's nearest food */
    struct holding *holdings;  /* if not NULL, gets the snake's and then its rivals' */
};

void territory_survey(struct survey *survey, const struct patch *patch, const struct world *world);

struct territory territory_split(const struct survey *survey, struct race race);

enum {
    TERRITORY_WHOLE = 1000
};

/* From -TERRITORY_WHOLE if the rivals hold all the ground, to as much if the snake does. */
static inline int territory_lead(const struct territory *split)
{
    int both = max_int(split->own.cells + split->rivals.cells, 1);
    return TERRITORY_WHOLE * (split->own.cells - split->rivals.cells) / both;
}
