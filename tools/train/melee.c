/* Three or four snakes on the standard board, until two are left. The duel network, as it is built
 * in, then says how the game would end. */
#include "common/bots/master/standard_features.h"
#include "tools/train/course.h"

static void start(struct selfplay *selfplay)
{
    selfplay_deal(selfplay, &(struct setup_request){.rules = "standard", .slots = 4});
}

static bool goes_on(const struct world *world)
{
    return snake_set_count(world->alive) > 2;
}

static void think(struct selfplay *selfplay, struct world *world, uint8_t *moves,
                  struct lesson *lessons)
{
    struct standard_melee_judge judge = standard_melee_judge_make(&selfplay->network);
    struct features features[MELEE_SNAKES_MAX];
    int next = 0;
    selfplay_search_melee(selfplay, world, &judge.judge, moves, lessons);
    standard_features_of_all(features, world);
    FOR_EACH_SNAKE (id, world->alive)
        lessons[id].features = features[next++];
}

static void settle(const struct world *world, float *chances)
{
    float living[SELFPLAY_SNAKES_MAX];
    int next = 0;
    if (goes_on(world))
        return;
    struct standard_melee_judge judge = standard_melee_judge_make(NULL);
    melee_chances(living, world, &judge.judge);
    FOR_EACH_SNAKE (id, world->alive)
        chances[id] = living[next++];
}

const struct course course_melee = {
    .name = "melee",
    .steps_a_lesson = 6,
    .stages = {{6000, 24, 0.008F},
               {16000, 40, 0.004F},
               {16000, 64, 0.002F},
               {10000, 100, 0.0008F},
               {3000, 150, 0.0002F}},
    .start = start,
    .goes_on = goes_on,
    .think = think,
    .settle = settle,
};
