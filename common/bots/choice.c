#include "common/bots/choice.h"

#include <limits.h>

#include "common/bots/danger.h"
#include "common/game/moves.h"

enum {
    DETOUR_MAX = 8,
    ROOM_HORIZON = 10,
    CLOSING_COST = 4 * CHOICE_HOP, /* for each cell of depth */
};

static int ground_cost(const struct choice *choice)
{
    const struct world *world = choice->view->world;
    int health = world->snakes[choice->view->snake].health;
    int damage = danger_hazard_damage(world, choice->cell);
    return 10 * CHOICE_HOP * damage / max_int(health, 1) +
           CLOSING_COST * danger_closing_depth(world, choice->cell);
}

enum direction choice_best(struct bot *bot, const struct bot_view *view, struct patience *patience,
                           int (*rate)(const struct choice *choice))
{
    const struct world *world = view->world;
    cell_t head = world->snakes[view->snake].head;
    unsigned moves = danger_survivable_moves(world, view->snake);
    if (!moves)
        return moves_random(world, view->snake, &bot->rng);
    if (!(moves & (moves - 1)))
        return (enum direction)__builtin_ctz(moves);

    struct patch patch;
    struct survey survey;
    patch_cut(&patch, world, head);
    if (patience)
        patience_apply(patience, world, view->snake, &patch);
    territory_survey(&survey, &patch, world);
    enum direction best = NO_DIRECTION;
    int best_rating = INT_MIN;
    FOR_EACH_DIRECTION (move) {
        if (!(moves >> move & 1))
            continue;
        struct choice choice = {view, &survey, move, world_step(world, head, move)};
        int rating = rate(&choice) - ground_cost(&choice) + rng_below(&bot->rng, CHOICE_HOP / 20);
        if (rating > best_rating) {
            best_rating = rating;
            best = move;
        }
    }
    return best;
}

int choice_detour(const struct choice *choice)
{
    const struct world *world = choice->view->world;
    const struct routes *routes = food_routes_get(choice->view->food_routes, world);
    cell_t head = world->snakes[choice->view->snake].head;
    enum direction hop = routes_next(routes, head);
    if (hop == NO_DIRECTION)
        return 0;
    int fewest = routes_hops(routes, world_step(world, head, hop));
    return min_int(routes_hops(routes, choice->cell) - fewest, DETOUR_MAX);
}

int choice_trap_cost(const struct choice *choice)
{
    struct race alone = {choice->view->snake, choice->move, 0, ROOM_HORIZON, 0};
    struct claim own = territory_split(choice->survey, alone).own;
    return own.lasts == NO_ROUTE
               ? 0
               : CHOICE_TRAPPED * 2 - min_int(own.room * CHOICE_HOP * 3, CHOICE_TRAPPED);
}
