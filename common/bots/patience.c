#include "common/bots/patience.h"

#include "common/bots/danger.h"

enum {
    STAY_RADIUS = 5,
    STAY_TICKS = 12,
    GIVE_UP_RADIUS = 8,
    GIVE_UP_TICKS = 150,
};

static void follow(struct patience *patience, const struct world *world, const struct snake *snake)
{
    struct place here = {snake->head, world->tick};
    bool stays = snake->length == patience->length &&
                 danger_distance(world, patience->stay.cell, snake->head) <= STAY_RADIUS;
    if (stays && world->tick - patience->stay.since_tick < STAY_TICKS + patience->extra_ticks)
        return;
    if (stays)
        patience->given_up[patience->give_ups++ % PATIENCE_PLACES] = here;
    patience->stay = here;
    patience->length = snake->length;
}

static bool is_given_up(const struct patience *patience, const struct world *world, cell_t food)
{
    for (int i = 0; i < min_int(patience->give_ups, PATIENCE_PLACES); i++) {
        struct place place = patience->given_up[i];
        if (world->tick - place.since_tick < GIVE_UP_TICKS &&
            danger_distance(world, place.cell, food) <= GIVE_UP_RADIUS)
            return true;
    }
    return false;
}

void patience_apply(struct patience *patience, const struct world *world, int id,
                    struct patch *patch)
{
    if (world->rules.family != FAMILY_ARENA)
        return;
    follow(patience, world, &world->snakes[id]);
    int kept = 0;
    for (int i = 0; i < patch->food_count; i++)
        if (!is_given_up(patience, world, patch->food[i]))
            patch->food[kept++] = patch->food[i];
    patch->food_count = kept;
}
