/* `easy` glances at the routing table now and then, and sees only food that is close. It then walks
 * the route that it remembers, whatever has happened to the food since. */
#include "common/bots/danger.h"
#include "common/bots/types.h"
#include "common/game/moves.h"

enum {
    SIGHT_HOPS = 10,
    HUNCH_ODDS = 4,   /* one glance in this many also shows the way towards food out of sight */
    GLANCE_TICKS = 6, /* the least time between two looks at the table */
    TURN_ODDS = 6,    /* without a route, it turns on one tick in this many */
};

struct recollection {
    uint8_t route[SIGHT_HOPS];
    int length;
    int walked;
    int ticks_to_glance;
};

static void glance(struct recollection *memory, const struct bot_view *view, bool hunch)
{
    const struct routes *routes = food_routes_get(view->food_routes, view->world);
    cell_t cell = view->world->snakes[view->snake].head;
    *memory = (struct recollection){.ticks_to_glance = GLANCE_TICKS};
    while (memory->length < SIGHT_HOPS) {
        enum direction hop = routes_next(routes, cell);
        if (hop == NO_DIRECTION)
            return;
        cell = world_step(view->world, cell, hop);
        if (routes_hops(routes, cell) >= SIGHT_HOPS && !hunch)
            return;
        memory->route[memory->length++] = (uint8_t)hop;
    }
}

static enum direction wander(struct bot *bot, const struct snake *snake, unsigned moves)
{
    enum direction move = snake->heading;
    if (rng_below(&bot->rng, TURN_ODDS) == 0)
        move = NO_DIRECTION;
    while (!(moves >> move & 1))
        move = (enum direction)rng_below(&bot->rng, NO_DIRECTION);
    return move;
}

static unsigned narrowed(unsigned moves, unsigned liked)
{
    return moves & liked ? moves & liked : moves;
}

/* Of the moves that it survives, it prefers those with a way on, and then those that lead away from
 * the closing walls. */
static unsigned sensible_moves(const struct world *world, int id)
{
    cell_t head = world->snakes[id].head;
    int depth_max = max_int(danger_closing_depth(world, head) - 1, 0);
    unsigned onward = 0;
    unsigned inward = 0;
    FOR_EACH_DIRECTION (move) {
        cell_t cell = world_step(world, head, move);
        onward |= (unsigned)(moves_cell_is_open(world, cell) && !danger_is_dead_end(world, cell))
                  << move;
        inward |= (unsigned)(danger_closing_depth(world, cell) <= depth_max) << move;
    }
    return narrowed(narrowed(danger_survivable_moves(world, id), onward), inward);
}

static enum direction easy_move(struct bot *bot, const struct bot_view *view)
{
    struct recollection *memory = bot->memory;
    unsigned moves = sensible_moves(view->world, view->snake);
    if (!moves)
        return moves_random(view->world, view->snake, &bot->rng);
    if (--memory->ticks_to_glance <= 0 && memory->walked == memory->length)
        glance(memory, view, rng_below(&bot->rng, HUNCH_ODDS) == 0);
    if (memory->walked < memory->length && moves >> memory->route[memory->walked] & 1)
        return memory->route[memory->walked++];
    memory->walked = memory->length;
    return wander(bot, &view->world->snakes[view->snake], moves);
}

const struct bot_type bot_easy = {
    .name = "easy",
    .version = "0.1.0",
    .summary = "follows stale routes to food that is close by",
    .memory_size = sizeof(struct recollection),
    .move = easy_move,
};
