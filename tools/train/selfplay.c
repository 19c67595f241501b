#include "tools/train/selfplay.h"

#include "common/base/alloc.h"
#include "common/bots/master/contest.h"
#include "common/game/moves.h"

enum {
    TURNS_MAX = 1000,
    BLUNDER_ODDS = 100, /* one move in this many is random */
    DETOUR_ODDS = 3,    /* one turn in this many is followed by a detour */
    DETOUR_TURNS_MAX = 3,
};

static const float lambda = 0.85F;

/* One position of a game. */
struct moment {
    snake_set alive;
    bool blundered; /* so what followed says nothing of it */
    struct lesson lessons[CONTEST_SNAKES_MAX];
};

bool selfplay_open(struct selfplay *selfplay, struct error *error)
{
    struct setup_request request = {.rules = "standard", .slots = CONTEST_SNAKES_MAX};
    if (!setup_open(&selfplay->setup, &request, error))
        return false;
    selfplay->rng = rng_seeded(0, 0);
    selfplay->moments = xcalloc(TURNS_MAX, sizeof *selfplay->moments);
    learner_start(&selfplay->duel, &selfplay->networks.duel, &selfplay->rng);
    learner_start(&selfplay->melee, &selfplay->networks.melee, &selfplay->rng);
    return true;
}

/* Each search is cautious, so the chances fall short of 1. What is missing is shared out. */
static void share_out(struct moment *moment)
{
    float missing = 1;
    FOR_EACH_SNAKE (id, moment->alive)
        missing -= moment->lessons[id].chance;
    FOR_EACH_SNAKE (id, moment->alive)
        moment->lessons[id].chance += missing / (float)snake_set_count(moment->alive);
}

static void think(struct selfplay *selfplay, struct world *world, struct moment *moment,
                  uint8_t *moves)
{
    struct network_judge judge = network_judge_make(&selfplay->networks);
    *moment = (struct moment){.alive = world->alive};
    selfplay->food_routes.tick = -1; /* it serves the game and its detours */
    FOR_EACH_SNAKE (id, world->alive) {
        struct bot_view view = {.world = world, .snake = id, .food_routes = &selfplay->food_routes};
        struct verdict verdict =
            search_best(&view, &judge.judge, selfplay->nodes, &selfplay->hints, &selfplay->rng);
        moves[id] = (uint8_t)verdict.move;
        features_of(&moment->lessons[id].features, world, id);
        moment->lessons[id].chance = network_chance((float)verdict.score / SCORE_PER_LOG_ODDS);
    }
    share_out(moment);
}

static void teach(struct selfplay *selfplay, const struct moment *moment)
{
    bool duel = snake_set_count(moment->alive) == 2;
    FOR_EACH_SNAKE (id, moment->alive)
        learner_add(duel ? &selfplay->duel : &selfplay->melee, &moment->lessons[id]);
}

static bool goes_on(const struct world *world)
{
    return snake_set_count(world->alive) > 1;
}

/* A search judges many positions that good play never reaches, so some lessons are of those. */
static void detour(struct selfplay *selfplay)
{
    struct world *world = &selfplay->detour;
    uint8_t moves[SNAKES_MAX];
    world_copy(world, &selfplay->world);
    for (int left = rng_below(&selfplay->rng, DETOUR_TURNS_MAX); left >= 0; left--) {
        struct turn turn;
        FOR_EACH_SNAKE (id, world->alive)
            moves[id] = (uint8_t)moves_random(world, id, &selfplay->rng);
        turn_resolve(world, moves, &turn);
        if (!goes_on(world))
            return;
    }
    struct moment moment;
    think(selfplay, world, &moment, moves);
    teach(selfplay, &moment);
}

static void play_turn(struct selfplay *selfplay, struct spawner *spawner, struct moment *moment)
{
    struct world *world = &selfplay->world;
    uint8_t moves[SNAKES_MAX];
    struct turn turn;
    think(selfplay, world, moment, moves);
    if (rng_below(&selfplay->rng, DETOUR_ODDS) == 0)
        detour(selfplay);
    FOR_EACH_SNAKE (id, world->alive) {
        if (rng_below(&selfplay->rng, BLUNDER_ODDS) == 0) {
            moves[id] = (uint8_t)moves_random(world, id, &selfplay->rng);
            moment->blundered = true;
        }
    }
    turn_resolve(world, moves, &turn);
    turn_spawn(world, spawner, &turn);
}

/* Carries the result back from the last position to the first. */
static void review(struct selfplay *selfplay, int turns)
{
    snake_set winners = selfplay->world.alive;
    if (!winners)
        winners = selfplay->moments[turns - 1].alive;
    float later[CONTEST_SNAKES_MAX] = {0};
    FOR_EACH_SNAKE (id, winners)
        later[id] = 1 / (float)snake_set_count(winners);
    for (int i = turns - 1; i >= 0; i--) {
        struct moment *moment = &selfplay->moments[i];
        FOR_EACH_SNAKE (id, moment->alive) {
            float *chance = &moment->lessons[id].chance;
            if (!moment->blundered)
                *chance += lambda * (later[id] - *chance);
            later[id] = *chance;
        }
        teach(selfplay, moment);
    }
}

int selfplay_game(struct selfplay *selfplay, int snakes)
{
    struct spawner spawner = {
        .maze = maze_source_draw(selfplay->setup.maps[0], 0, &selfplay->maze),
        .rng = {rng_next(&selfplay->rng)},
    };
    struct lineup lineup = {.slots = snakes, .seated = snake_set_first(snakes)};
    spawn_round(&selfplay->world, &selfplay->setup.rules, lineup, &spawner);
    int turns = 0;
    do
        play_turn(selfplay, &spawner, &selfplay->moments[turns++]);
    while (goes_on(&selfplay->world) && turns < TURNS_MAX);
    review(selfplay, turns);
    return turns;
}

void selfplay_close(struct selfplay *selfplay)
{
    learner_free(&selfplay->duel);
    learner_free(&selfplay->melee);
    setup_close(&selfplay->setup);
    maze_free(&selfplay->maze);
    world_free(&selfplay->world);
    world_free(&selfplay->detour);
    food_routes_free(&selfplay->food_routes);
    free(selfplay->moments);
}
