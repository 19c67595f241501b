/* `master` looks ahead over the rule engine, with the best judge that it has for the game. */
#include <stdlib.h>

#include "common/bots/danger.h"
#include "common/bots/master/judges.h"
#include "common/bots/master/standard_features.h"
#include "common/bots/types.h"

enum {
    SIEGE_LEAD_TICKS = 30 /* a trap entered before sudden death may not kill until after it */
};

struct memory {
    struct hints hints;
    struct melee melee;
    struct siege siege;
    struct patience patience;
    struct itinerary itinerary;
};

static enum direction search(struct bot *bot, const struct bot_view *view,
                             const struct judge *judge)
{
    struct memory *memory = bot->memory;
    return search_best(view, judge, bot->config.nodes, &memory->hints, &bot->rng).move;
}

static enum direction search_duel_or_melee(struct bot *bot, const struct bot_view *view,
                                           const struct judge *duel,
                                           const struct melee_judge *melee)
{
    if (snake_set_count(view->world->alive) == 2)
        return search(bot, view, duel);
    struct memory *memory = bot->memory;
    struct outlook outlooks[SNAKES_MAX];
    melee_search(&memory->melee, view, melee, bot->config.nodes, &bot->rng, outlooks);
    return outlook_favourite(&outlooks[view->snake]);
}

static enum direction play_standard(struct bot *bot, const struct bot_view *view)
{
    struct duel_judge duel = duel_judge_make(&network_for_duels);
    struct standard_melee_judge melee = standard_melee_judge_make(&network_for_melees);
    return search_duel_or_melee(bot, view, &duel.judge, &melee.judge);
}

static enum direction play_field(struct bot *bot, const struct bot_view *view)
{
    struct field_judge judge;
    field_judge_init(&judge, &network_for_fields, view->world);
    return search_duel_or_melee(bot, view, &judge.duel, &judge.melee);
}

static enum direction play_by_territory(struct bot *bot, const struct bot_view *view,
                                        const struct siege *siege)
{
    struct memory *memory = bot->memory;
    struct territory_judge judge;
    territory_judge_init(&judge, view, siege, &memory->patience, &memory->itinerary);
    return search(bot, view, &judge.judge);
}

/* The network knows how to outlast a rival. With none in sight, the snake eats while it can. */
static enum direction play_siege(struct bot *bot, const struct bot_view *view)
{
    struct memory *memory = bot->memory;
    siege_update(&memory->siege, view->world, view->snake);
    if (!siege_is_contested(&memory->siege, view->world, view->snake))
        return play_by_territory(bot, view, &memory->siege);
    struct siege_judge judge;
    siege_judge_init(&judge, &network_for_sudden_death, &memory->siege);
    siege_judge_whet(&judge, view, &memory->patience, &memory->itinerary);
    return search(bot, view, &judge.judge);
}

/* A wall or its own body, if it can: dying on a rival would give that rival points. */
static enum direction last_move(const struct world *world, int id)
{
    const struct snake *snake = &world->snakes[id];
    FOR_EACH_DIRECTION (move) {
        int other = world_snake_at(world, world_step(world, snake->head, move));
        if (move != direction_opposite(snake->heading) && (other == NO_SNAKE || other == id))
            return move;
    }
    return snake->heading;
}

static enum direction master_move(struct bot *bot, const struct bot_view *view)
{
    const struct world *world = view->world;
    unsigned moves = danger_survivable_moves(world, view->snake);
    if (!moves)
        return last_move(world, view->snake);
    if (!(moves & (moves - 1)))
        return (enum direction)__builtin_ctz(moves);
    if (standard_features_apply(world))
        return play_standard(bot, view);
    if (field_applies(world))
        return play_field(bot, view);
    if (world->rules.sudden_death && world->tick + SIEGE_LEAD_TICKS >= world->rules.sudden_death)
        return play_siege(bot, view);
    return play_by_territory(bot, view, NULL);
}

static void master_free(struct bot *bot)
{
    struct memory *memory = bot->memory;
    melee_free(&memory->melee);
    siege_free(&memory->siege);
    itinerary_free(&memory->itinerary);
    free(memory);
}

const struct bot_type bot_master = {
    .name = "master",
    .version = "0.2.0",
    .summary = "looks many turns ahead, and judges by who reaches each cell first",
    .searches = true,
    .settings = {"ms", "nodes"},
    .memory_size = sizeof(struct memory),
    .move = master_move,
    .free = master_free,
};
