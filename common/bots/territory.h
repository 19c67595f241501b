/* Who reaches each cell of a patch first: one snake, or its rivals.
 *
 * It is a routing table grown from both sides' heads at once, a hop a turn, in which each body cell
 * opens on the turn that its tail will have left it. The longer snake takes a cell that both reach
 * together. Only the totals are kept. */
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

struct race {
    int snake;
    enum direction first_move; /* NO_DIRECTION leaves it free */
    snake_set rivals;          /* with none, the result is simply the snake's room */
    int horizon;               /* the turns after which cells and food are counted */
    int food_horizon;          /* it looks on until this turn for the snake's nearest food */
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
