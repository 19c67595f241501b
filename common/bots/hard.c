/* `hard` splits the board with its rivals after each move that it could make. It goes for the food
 * that it reaches first, and likes moves that leave it more ground and them less. */
#include "common/bots/choice.h"
#include "common/bots/danger.h"
#include "common/bots/types.h"
#include "common/game/moves.h"

enum {
    HORIZON = 32,
    FOOD_HORIZON = 160,
    GROUND_WORTH = 80, /* of holding all of it, rather than half */
    FOOD_WORTH = 80,
    CORNERED_COST = 300 * CHOICE_HOP, /* rivals could shut it in, if they chose to */
    ROOM_MAX = 100,
    SQUEEZE_COST = (FOOD_HORIZON + ROOM_MAX) * CHOICE_HOP, /* more than any hunt for food */
    SOBER_TICKS = 15,                                      /* before sudden death */
    LAST_CELL_WORTH = 10,
    LAST_CELLS_MAX = 6144, /* on a larger board there is still time to eat */
    LAST_FOOD_HOPS = 14,
    CUT_OFF_WORTH = 40 * CHOICE_HOP,
};

static const int head_on_worths[] = {
    [HEAD_ON_WON] = 5 * CHOICE_HOP,
    [HEAD_ON_LOST] = -CHOICE_HEAD_ON,
};

/* Food counts for more as health runs low. */
static int appetite(const struct snake *snake)
{
    return CHOICE_HOP * (snake->health < HEALTH_MAX / 3 ? 4 : 1);
}

/* In a tight place it forgets food, keeps as much room as it can, and hugs the walls. */
static int rate_squeeze(const struct choice *choice, const struct claim *own)
{
    const struct world *world = choice->view->world;
    int rating = -SQUEEZE_COST + min_int(own->room, ROOM_MAX) * CHOICE_HOP / 2;
    FOR_EACH_DIRECTION (way)
        rating -= CHOICE_HOP / 8 * moves_cell_is_open(world, world_step(world, choice->cell, way));
    if (own->lasts != NO_ROUTE)
        rating -= CORNERED_COST + choice_trap_cost(choice);
    return rating;
}

/* Whether a death would be final, or nearly so. */
static bool is_sober(const struct world *world)
{
    return world->tick + SOBER_TICKS >= world->rules.sudden_death;
}

/* While a death costs little, it chances any place that has a way out unless rivals shut it. */
static bool is_squeezed(const struct choice *choice, const struct claim *own)
{
    if (!own->waits && own->lasts == NO_ROUTE)
        return false;
    return is_sober(choice->view->world) || choice_trap_cost(choice);
}

static bool is_last_stand(const struct world *world)
{
    struct area safe = world->safe;
    return world->rules.sudden_death && is_sober(world) &&
           (safe.right - safe.left) * (safe.bottom - safe.top) <= LAST_CELLS_MAX;
}

/* As the walls close in, the bonus goes to whoever has ground left. Only close food still counts.
 */
static int rate_last_stand(const struct territory *split)
{
    return LAST_CELL_WORTH * (3 * split->own.cells - split->rivals.cells) -
           CHOICE_HOP * min_int(split->own.food_hops, LAST_FOOD_HOPS);
}

static int rate_race(const struct choice *choice, const struct territory *split)
{
    const struct world *world = choice->view->world;
    if (is_last_stand(world))
        return rate_last_stand(split);
    int hops = split->own.food_hops;
    if (hops == NO_ROUTE)
        hops = FOOD_HORIZON + choice_detour(choice);
    int risk = split->own.waits + (split->own.lasts != NO_ROUTE);
    return GROUND_WORTH * territory_lead(split) / TERRITORY_WHOLE +
           FOOD_WORTH * (split->own.food - split->rivals.food) -
           appetite(&world->snakes[choice->view->snake]) * hops - CHOICE_HOP * risk;
}

static int rate(const struct choice *choice)
{
    const struct world *world = choice->view->world;
    int id = choice->view->snake;
    snake_set rivals = world->alive & ~world_team(world, id);
    struct race race = {id, choice->move, rivals, HORIZON, FOOD_HORIZON};
    struct territory split = territory_split(choice->survey, race);

    return (is_squeezed(choice, &split.own) ? rate_squeeze(choice, &split.own)
                                            : rate_race(choice, &split)) +
           (split.rivals.lasts != NO_ROUTE ? CUT_OFF_WORTH : 0) +
           head_on_worths[danger_of_head_on(world, id, choice->cell)];
}

static enum direction hard_move(struct bot *bot, const struct bot_view *view)
{
    return choice_best(bot, view, bot->memory, rate);
}

const struct bot_type bot_hard = {
    .name = "hard",
    .version = "0.1.0",
    .summary = "races for food that it can win, contests territory and cuts others off",
    .memory_size = sizeof(struct patience),
    .move = hard_move,
};
