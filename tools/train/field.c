/* Battlesnake's other rule sets, sizes and maps, from four snakes or fewer down to one. */
#include "tools/train/course.h"

enum {
    WALLED_ODDS = 6,
    WALLED_SIDE_MIN = 13,
};

static void start(struct selfplay *selfplay)
{
    static const char *const rules[] = {"standard",    "standard",    "wrapped",
                                        "wrapped",     "royale",      "royale",
                                        "constrictor", "constrictor", "wrapped_constrictor"};
    static const char *const mazes[] = {"braid", "rooms", "scatter"};
    static const int sides[] = {7, 9, 11, 11, 11, 11, 11, 11, 11, 11, 13, 15, 19, 19, 25};
    static const int slots[] = {2, 2, 2, 2, 2, 3, 4, 4};
    struct rng *rng = &selfplay->rng;
    struct setup_request request = {.rules = rules[rng_below(rng, COUNT_OF(rules))]};
    request.slots = slots[rng_below(rng, COUNT_OF(slots))];
    request.width = sides[rng_below(rng, COUNT_OF(sides))];
    if (rng_below(rng, WALLED_ODDS) == 0) {
        request.maps = &mazes[rng_below(rng, COUNT_OF(mazes))];
        request.map_count = 1;
        request.width = max_int(request.width, WALLED_SIDE_MIN);
    }
    request.height = request.width;
    selfplay_deal(selfplay, &request);
    /* Longer snakes get to the fight sooner. */
    if (rng_below(rng, 2))
        selfplay_lengthen(selfplay, request.width);
}

static bool goes_on(const struct world *world)
{
    return snake_set_count(world->alive) > 1;
}

static void think(struct selfplay *selfplay, struct world *world, uint8_t *moves,
                  struct lesson *lessons)
{
    struct field_judge judge;
    struct survey survey;
    field_judge_init(&judge, &selfplay->network, world);
    territory_survey(&survey, &judge.field.patch, world);
    bool duel = snake_set_count(world->alive) == 2;
    if (!duel)
        selfplay_search_melee(selfplay, world, &judge.melee, moves, lessons);
    FOR_EACH_SNAKE (id, world->alive) {
        if (duel)
            moves[id] =
                (uint8_t)selfplay_search(selfplay, world, id, &judge.duel, &lessons[id].chance);
        field_features(&judge.field, &survey, id, &lessons[id].features);
    }
}

const struct course course_field = {
    .name = "field",
    .steps_a_lesson = 8,
    .stages = {{6000, 12, 0.008F},
               {18000, 16, 0.004F},
               {14000, 28, 0.002F},
               {7000, 48, 0.0007F},
               {2000, 48, 0.00015F}},
    .start = start,
    .goes_on = goes_on,
    .think = think,
};
