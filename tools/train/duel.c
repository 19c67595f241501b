/* Duels on the standard board. */
#include "common/bots/master/standard_features.h"
#include "tools/train/course.h"

enum {
    UNEVEN_ODDS = 4,
    EXTRA_LENGTHS = 12,
};

/* Some duels start uneven, as do those that a melee ends in. */
static void start(struct selfplay *selfplay)
{
    selfplay_deal(selfplay, &(struct setup_request){.rules = "standard", .slots = 2});
    if (rng_below(&selfplay->rng, UNEVEN_ODDS) == 0)
        selfplay_lengthen(selfplay, EXTRA_LENGTHS);
}

static bool goes_on(const struct world *world)
{
    return snake_set_count(world->alive) == 2;
}

static void think(struct selfplay *selfplay, struct world *world, uint8_t *moves,
                  struct lesson *lessons)
{
    struct duel_judge judge = duel_judge_make(&selfplay->network);
    FOR_EACH_SNAKE (id, world->alive) {
        moves[id] =
            (uint8_t)selfplay_search(selfplay, world, id, &judge.judge, &lessons[id].chance);
        standard_features_of_duel(&lessons[id].features, world, id);
    }
}

const struct course course_duel = {
    .name = "duel",
    .steps_a_lesson = 4,
    .stages = {{5000, 8, 0.01F},
               {15000, 20, 0.008F},
               {18000, 40, 0.004F},
               {10000, 80, 0.002F},
               {6000, 120, 0.0007F},
               {2000, 120, 0.0002F}},
    .start = start,
    .goes_on = goes_on,
    .think = think,
};
