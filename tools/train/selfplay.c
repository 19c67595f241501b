#include "tools/train/selfplay.h"

#include <stdio.h>

#include "common/base/alloc.h"
#include "common/game/moves.h"
#include "tools/train/course.h"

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
    struct lesson lessons[SELFPLAY_SNAKES_MAX];
};

void selfplay_open(struct selfplay *selfplay, const struct course *course)
{
    selfplay->course = course;
    selfplay->rng = rng_seeded(0, 0);
    selfplay->moments = xcalloc(TURNS_MAX, sizeof *selfplay->moments);
    learner_start(&selfplay->learner, &selfplay->network, &selfplay->rng);
}

void selfplay_deal(struct selfplay *selfplay, const struct setup_request *request)
{
    struct error error;
    setup_close(&selfplay->setup);
    if (!setup_open(&selfplay->setup, request, &error)) {
        fprintf(stderr, "hopsnake-train: %s\n", error.text);
        exit(1);
    }
    uint64_t seed = selfplay->seed = rng_next(&selfplay->rng);
    struct lineup lineup = {.slots = request->slots, .seated = snake_set_first(request->slots)};
    selfplay->spawner =
        spawner_of(maze_source_draw(selfplay->setup.maps[0], seed, &selfplay->maze), seed);
    spawn_round(&selfplay->world, &selfplay->setup.rules, lineup, &selfplay->spawner);
}

void selfplay_lengthen(struct selfplay *selfplay, int extra_lengths)
{
    struct world *world = &selfplay->world;
    FOR_EACH_SNAKE (id, world->alive) {
        int length = world->snakes[id].length + rng_below(&selfplay->rng, extra_lengths);
        cell_t *body = xcalloc(length, sizeof *body);
        for (int i = 0; i < length; i++)
            body[i] = world->snakes[id].head;
        world->alive &= ~snake_bit(id);
        world_place_snake(world, id, body, length, false);
        free(body);
    }
}

enum direction selfplay_search(struct selfplay *selfplay, struct world *world, int id,
                               const struct judge *judge, float *chance)
{
    struct bot_view view = {.world = world, .snake = id, .food_routes = &selfplay->food_routes};
    struct verdict verdict =
        search_best(&view, judge, selfplay->nodes, &selfplay->hints, &selfplay->rng);
    *chance = network_chance((float)verdict.score / SCORE_PER_LOG_ODDS);
    return verdict.move;
}

/* If each snake took its favourite from the one search, each would know the others' moves. */
static enum direction draw_move(const struct outlook *outlook, struct rng *rng)
{
    enum direction drawn = UP;
    double total = 0;
    FOR_EACH_DIRECTION (move) {
        double visits = outlook->visits[move];
        double weight = visits * visits * visits * visits;
        total += weight;
        drawn = rng_fraction(rng) * total < weight ? move : drawn;
    }
    return drawn;
}

void selfplay_search_melee(struct selfplay *selfplay, struct world *world,
                           const struct melee_judge *judge, uint8_t *moves, struct lesson *lessons)
{
    struct outlook outlooks[SELFPLAY_SNAKES_MAX];
    melee_search(&selfplay->melee, &(struct bot_view){.world = world, .snake = NO_SNAKE}, judge,
                 selfplay->nodes, &selfplay->rng, outlooks);
    FOR_EACH_SNAKE (id, world->alive) {
        moves[id] = (uint8_t)draw_move(&outlooks[id], &selfplay->rng);
        lessons[id].chance = outlooks[id].chance;
    }
}

/* Searches can be too cautious or too hopeful, so the chances are made to add up to 1. */
static void share_out(struct moment *moment)
{
    float sum = 0;
    FOR_EACH_SNAKE (id, moment->alive)
        sum += moment->lessons[id].chance;
    FOR_EACH_SNAKE (id, moment->alive) {
        float *chance = &moment->lessons[id].chance;
        *chance =
            sum > 1 ? *chance / sum : *chance + (1 - sum) / (float)snake_set_count(moment->alive);
    }
}

static void think(struct selfplay *selfplay, struct world *world, struct moment *moment,
                  uint8_t *moves)
{
    *moment = (struct moment){.alive = world->alive};
    selfplay->food_routes.tick = -1; /* it serves the game and its detours */
    selfplay->course->think(selfplay, world, moves, moment->lessons);
    share_out(moment);
}

static void teach(struct selfplay *selfplay, const struct moment *moment)
{
    FOR_EACH_SNAKE (id, moment->alive)
        learner_add(&selfplay->learner, &moment->lessons[id]);
}

void selfplay_step(struct selfplay *selfplay, struct world *world, const uint8_t *moves)
{
    struct turn turn;
    turn_resolve(world, moves, &turn);
    turn_spawn(world, &selfplay->spawner, &turn);
}

/* A search judges many positions that good play never reaches, so some lessons are of those. */
static void detour(struct selfplay *selfplay)
{
    struct world *world = &selfplay->detour;
    uint8_t moves[SNAKES_MAX];
    world_copy(world, &selfplay->world);
    for (int left = rng_below(&selfplay->rng, DETOUR_TURNS_MAX); left >= 0; left--) {
        FOR_EACH_SNAKE (id, world->alive)
            moves[id] = (uint8_t)moves_random(world, id, &selfplay->rng);
        selfplay_step(selfplay, world, moves);
        if (!selfplay->course->goes_on(world))
            return;
    }
    struct moment moment;
    think(selfplay, world, &moment, moves);
    teach(selfplay, &moment);
}

static void play_turn(struct selfplay *selfplay, struct moment *moment)
{
    struct world *world = &selfplay->world;
    uint8_t moves[SNAKES_MAX];
    think(selfplay, world, moment, moves);
    if (rng_below(&selfplay->rng, DETOUR_ODDS) == 0)
        detour(selfplay);
    if (selfplay->course->stray)
        moment->blundered = selfplay->course->stray(selfplay, moves);
    FOR_EACH_SNAKE (id, world->alive) {
        if (rng_below(&selfplay->rng, BLUNDER_ODDS) == 0) {
            moves[id] = (uint8_t)moves_random(world, id, &selfplay->rng);
            moment->blundered = true;
        }
    }
    selfplay_step(selfplay, world, moves);
}

static void settle(const struct selfplay *selfplay, const struct moment *last, float *chances)
{
    const struct world *world = &selfplay->world;
    snake_set winners = world->alive ? world->alive : last->alive;
    FOR_EACH_SNAKE (id, winners)
        chances[id] = 1 / (float)snake_set_count(winners);
    if (world->alive && selfplay->course->settle)
        selfplay->course->settle(world, chances);
}

/* Carries the result back from the last position to the first. */
static void review(struct selfplay *selfplay, int turns)
{
    float later[SELFPLAY_SNAKES_MAX] = {0};
    settle(selfplay, &selfplay->moments[turns - 1], later);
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

int selfplay_game(struct selfplay *selfplay)
{
    const struct course *course = selfplay->course;
    int turns = 0;
    course->start(selfplay);
    while (course->goes_on(&selfplay->world) && turns < TURNS_MAX)
        play_turn(selfplay, &selfplay->moments[turns++]);
    if (turns > 0)
        review(selfplay, turns);
    return turns;
}

void selfplay_close(struct selfplay *selfplay)
{
    learner_free(&selfplay->learner);
    setup_close(&selfplay->setup);
    maze_free(&selfplay->maze);
    world_free(&selfplay->world);
    world_free(&selfplay->detour);
    food_routes_free(&selfplay->food_routes);
    melee_free(&selfplay->melee);
    for (int id = 0; id < SELFPLAY_SNAKES_MAX; id++)
        siege_free(&selfplay->sieges[id]);
    free(selfplay->moments);
}
