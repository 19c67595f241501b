/* The arena from the start of sudden death, on generated maps of many sizes. Only outlasting the
 * others counts. */
#include "common/bots/types.h"
#include "common/game/outcome.h"
#include "tools/train/course.h"

enum {
    WARM_UP_TICKS = 70,
    EXTRA_LENGTHS = 50,
    SPELL_TICKS = 7,
    SPELL_ODDS = 6,
};

static struct setup_request draw_game(struct rng *rng)
{
    static const char *const maps[] = {"braid", "braid", "braid", "braid",   "rooms",
                                       "rooms", "rooms", "open",  "scatter", "scatter"};
    static const int slots[] = {2, 2, 2, 2, 2, 2, 2, 3, 4, 6};
    static const int sides_max[] = {0, 0, 0, 0, 0, 0, 40, 40, 40, 40, 40, 64, 64, 64, 64, 100};
    struct setup_request request = {.map_count = 1};
    request.maps = &maps[rng_below(rng, COUNT_OF(maps))];
    request.slots = slots[rng_below(rng, COUNT_OF(slots))];
    int side_max = sides_max[rng_below(rng, COUNT_OF(sides_max))];
    if (side_max) {
        request.width = side_max - rng_below(rng, side_max / 2);
        request.height = side_max - rng_below(rng, side_max / 2);
    }
    return request;
}

static uint8_t greedy_move(struct selfplay *selfplay, int id)
{
    struct bot bot = {.config.type = &bot_normal, .rng = {rng_next(&selfplay->rng)}};
    selfplay->food_routes.tick = -1;
    return (uint8_t)bot_move(&bot,
                             &(struct bot_view){&selfplay->world, id, &selfplay->food_routes});
}

/* Snakes of all lengths uncoil and mingle for a while. */
static void start(struct selfplay *selfplay)
{
    struct world *world = &selfplay->world;
    struct setup_request request = draw_game(&selfplay->rng);
    selfplay_deal(selfplay, &request);
    selfplay_lengthen(selfplay, EXTRA_LENGTHS);
    world->tick = world->rules.sudden_death - WARM_UP_TICKS;
    while (outcome_allows_spawn(world)) {
        uint8_t moves[SNAKES_MAX];
        FOR_EACH_SNAKE (id, world->alive)
            moves[id] = greedy_move(selfplay, id);
        selfplay_step(selfplay, world, moves);
    }
}

/* In real games food lures a snake from safety, so now and then one runs after it for a spell. */
static bool stray(struct selfplay *selfplay, uint8_t *moves)
{
    const struct world *world = &selfplay->world;
    struct rng dice = rng_seeded(selfplay->seed, world->tick / SPELL_TICKS);
    int id = rng_below(&dice, SPELL_ODDS * world->slots);
    if (id >= world->slots || !snake_set_has(world->alive, id))
        return false;
    moves[id] = greedy_move(selfplay, id);
    return true;
}

static bool goes_on(const struct world *world)
{
    return !outcome_is_over(world);
}

static void think(struct selfplay *selfplay, struct world *world, uint8_t *moves,
                  struct lesson *lessons)
{
    FOR_EACH_SNAKE (id, world->alive) {
        struct siege_judge judge;
        struct survey survey;
        siege_update(&selfplay->sieges[id], world, id);
        siege_judge_init(&judge, &selfplay->network, &selfplay->sieges[id]);
        moves[id] =
            (uint8_t)selfplay_search(selfplay, world, id, &judge.judge, &lessons[id].chance);
        siege_survey(judge.siege, world, &survey);
        siege_features(judge.siege, &survey, id, &lessons[id].features);
    }
}

const struct course course_sudden_death = {
    .name = "sudden-death",
    .steps_a_lesson = 10,
    .stages = {{2000, 8, 0.008F},
               {9000, 8, 0.004F},
               {10000, 20, 0.002F},
               {5500, 40, 0.0007F},
               {1500, 40, 0.00015F}},
    .start = start,
    .goes_on = goes_on,
    .think = think,
    .stray = stray,
};
