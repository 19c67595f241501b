/* The position: board, snakes, food and scores. Servers, clients and bots all hold one.
 *
 * Anyone may read it. It changes by whole turns (turn.h), or is built up with the functions at the
 * end of this file. A zeroed world is ready for world_reset or world_copy. */
#pragma once

#include "common/game/rules.h"
#include "common/maze/grid.h"

enum {
    SNAKES_MAX = 64,
    FOOD_MAX = 4096,
    HAZARD_LAYERS_MAX = 127,
    POINTS_MAX = 1 << 24, /* so that a team's sum fits an int */
    NO_SNAKE = 255,
};

/* Bit n stands for snake n. */
typedef uint64_t snake_set;

#define FOR_EACH_SNAKE(id, set)                                                   \
    for (snake_set id##_rest = (set), id##_once = 1; id##_once; id##_once = 0)    \
        for (int(id) = 0; id##_rest && ((id) = __builtin_ctzll(id##_rest), true); \
             id##_rest &= id##_rest - 1)

static inline snake_set snake_bit(int id)
{
    return (snake_set)1 << id;
}

static inline snake_set snake_set_first(int count)
{
    return count ? ~(snake_set)0 >> (SNAKES_MAX - count) : 0;
}

static inline bool snake_set_has(snake_set set, int id)
{
    return (set >> id) & 1;
}

static inline int snake_set_count(snake_set set)
{
    return __builtin_popcountll(set);
}

enum cause {
    CAUSE_NONE,
    CAUSE_WALL,
    CAUSE_SELF,
    CAUSE_BODY,
    CAUSE_HEAD_ON,
    CAUSE_HUNGER,
    CAUSE_HAZARD,
    CAUSE_CRUSHED, /* by the closing walls */
    CAUSE_LEFT,    /* its player did */
    CAUSE_COUNT,
};

/* The body is a ring of cells, head first. A tail that is about to stay put is repeated, as in
 * Battlesnake. A dead snake keeps its last body, but is no longer on the board. */
struct snake {
    cell_t *ring;
    uint32_t ring_mask;
    uint32_t front; /* where the head is in the ring */
    cell_t head;
    int length;
    int health;
    int points;
    int since_tick;  /* when it last spawned or died */
    uint8_t heading; /* enum direction: its last move */
    uint8_t team;    /* its own id, unless teams are playing */
    uint8_t cause;   /* enum cause: why it last died */
    uint8_t killer;  /* and on whom, or NO_SNAKE */
};

/* Segment 0 is the head, and segment length - 1 the tail. */
static inline cell_t snake_segment(const struct snake *snake, int index)
{
    return snake->ring[(snake->front + (uint32_t)index) & snake->ring_mask];
}

static inline cell_t snake_tail(const struct snake *snake)
{
    return snake_segment(snake, snake->length - 1);
}

static inline bool snake_tail_leaves(const struct snake *snake)
{
    return snake->length == 1 || snake_segment(snake, snake->length - 2) != snake_tail(snake);
}

/* What a cell holds, as one word that is zero for plain empty ground. */
enum {
    CELL_SNAKE = 0xff, /* a solid snake's id + 1; ghosts leave no mark */
    CELL_WALL = 1 << 8,
    CELL_EDGE = 1 << 9, /* the border, which is also wall */
    CELL_FOOD = 1 << 10,
    CELL_STAYS = 1 << 11,   /* the snake will still be here next turn: all but a leaving tail */
    CELL_HAZARD_SHIFT = 12, /* layers of hazard */
    CELL_HAZARD = HAZARD_LAYERS_MAX << CELL_HAZARD_SHIFT,
    CELL_FOOD_SLOT_SHIFT = 19, /* where the cell is in the food list */
    CELL_FOOD_SLOT = (FOOD_MAX - 1) << CELL_FOOD_SLOT_SHIFT,
    CELL_BLOCKED = CELL_SNAKE | CELL_WALL,
};

/* Columns left to right - 1 and rows top to bottom - 1. */
struct area {
    int left, top, right, bottom;
};

static inline bool area_contains(struct area area, int x, int y)
{
    return x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

struct world {
    uint32_t *cells; /* indexed by cell */
    struct snake *snakes;
    int slots; /* how many snakes there are, in play or not */
    int tick;
    snake_set seated; /* taking part: alive, or dead and perhaps to respawn */
    snake_set alive;
    snake_set ghosts; /* alive, but harmless both ways and unable to eat */
    cell_t *food;
    int food_count;

    cell_t *rings;    /* the memory of all the snakes' rings */
    struct grid grid; /* the walls, including those that have closed in */
    struct rules rules;
    struct area safe;       /* outside it is wall in the arena, and hazard in royale */
    struct area next_safe;  /* what `safe` has been announced to become... */
    int closes_at_tick;     /* ...and when; 0 if nothing is announced */
    uint32_t walls_version; /* changes whenever `grid` does, for those who cache it */
};

/* The solid snake on a cell, or NO_SNAKE. */
static inline int world_snake_at(const struct world *world, cell_t cell)
{
    return (int)((world->cells[cell] - 1) & CELL_SNAKE);
}

static inline int world_hazard_at(const struct world *world, cell_t cell)
{
    return (int)((world->cells[cell] & CELL_HAZARD) >> CELL_HAZARD_SHIFT);
}

static inline bool world_is_on_board(const struct world *world, cell_t cell)
{
    return cell > 0 && cell < world->grid.size && !(world->cells[cell] & CELL_EDGE);
}

/* No wrapping, no ghosts and no blocked reverses: the case that the hot paths are made for. */
static inline bool world_is_plain(const struct world *world)
{
    return !(world->rules.wrapped | world->rules.blocks_reverse) && !world->ghosts;
}

/* The neighbour of a cell on the board: across the edge if the rules wrap, else the border. */
static inline cell_t world_step(const struct world *world, cell_t cell, enum direction direction)
{
    cell_t next = grid_step(&world->grid, cell, direction);
    if (world->rules.wrapped && (world->cells[next] & CELL_EDGE))
        return grid_wrap(&world->grid, next, direction);
    return next;
}

/* The step from one cell to another; NO_DIRECTION unless they are neighbours. */
enum direction world_direction(const struct world *world, cell_t from, cell_t to);

/* Everyone on the snake's team, itself included. */
snake_set world_team(const struct world *world, int id);

/* Equal worlds have equal checksums. Costs what the snakes and food do, not the board. */
uint32_t world_checksum(const struct world *world);

/* Tick 0 on these walls, with no snake seated and no food. */
void world_reset(struct world *world, const struct rules *rules, const struct grid *grid,
                 int slots);
void world_copy(struct world *to, const struct world *from);
void world_free(struct world *world);

/* The longest body that this world has room for: more than its rules can ever grow. */
int world_length_max(const struct world *world);

/* Seats a living snake in a slot without one, at full health and heading the way that its neck
 * says. The body is head first, on the board, and connected but for repeats of the tail. */
void world_place_snake(struct world *world, int id, const cell_t *body, int length, bool ghost);

/* The cell must be on the board without food, and the list not full. */
void world_add_food(struct world *world, cell_t cell);

/* Adds one layer, up to HAZARD_LAYERS_MAX. */
void world_add_hazard(struct world *world, cell_t cell);
