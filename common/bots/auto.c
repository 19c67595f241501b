/* `auto` plays as one of the other bots, or a blend of two neighbours on the ladder. It starts at
 * the bottom, climbs while the best of the people is doing better than it is, and sinks while they
 * are doing worse. It keeps its place from round to round. */
#include "common/base/alloc.h"
#include "common/bots/types.h"

static const struct bot_type *const ladder[] = {&bot_easy, &bot_normal, &bot_hard};

enum {
    RUNG_COUNT = COUNT_OF(ladder),
    RUNG_TICKS = 400, /* how long the people must lead for it to climb one rung */
    SPELL_TICKS = 20, /* how long it plays as one bot before it chooses again */
};

struct climber {
    struct bot rungs[RUNG_COUNT];
    int height; /* in ticks of climbing */
    int rung;
    int spell_left;
};

/* Where nothing scores points, length is what shows who is doing well. */
static int standing(const struct world *world, int id)
{
    const struct snake *snake = &world->snakes[id];
    if (world->rules.food_points)
        return snake->points;
    return snake_set_has(world->alive, id) ? snake->length : 0;
}

/* 1 if a person on another team is ahead of the bot, -1 if all of them are behind, else 0. */
static int people_lead(const struct bot_view *view)
{
    const struct world *world = view->world;
    snake_set people = view->people & world->seated & ~world_team(world, view->snake);
    int best = 0;
    FOR_EACH_SNAKE (id, people)
        best = max_int(best, standing(world, id));
    return people ? clamp_int(best - standing(world, view->snake), -1, 1) : 0;
}

static enum direction auto_move(struct bot *bot, const struct bot_view *view)
{
    struct climber *climber = bot->memory;
    int top = (RUNG_COUNT - 1) * RUNG_TICKS;
    climber->height = clamp_int(climber->height + people_lead(view), 0, top);
    if (--climber->spell_left < 0) {
        int rung = (climber->height + rng_below(&bot->rng, RUNG_TICKS)) / RUNG_TICKS;
        if (rung != climber->rung)
            bot_start(&climber->rungs[rung], (struct rng){rng_next(&bot->rng)});
        climber->rung = rung;
        climber->spell_left = SPELL_TICKS;
    }
    return bot_move(&climber->rungs[climber->rung], view);
}

static void auto_start(struct bot *bot)
{
    if (!bot->memory)
        bot->memory = xcalloc(1, sizeof(struct climber));
    struct climber *climber = bot->memory;
    for (int i = 0; i < RUNG_COUNT; i++) {
        climber->rungs[i].config.type = ladder[i];
        bot_start(&climber->rungs[i], (struct rng){rng_next(&bot->rng)});
    }
    climber->spell_left = 0;
}

static void auto_free(struct bot *bot)
{
    struct climber *climber = bot->memory;
    for (int i = 0; i < RUNG_COUNT; i++)
        bot_free(&climber->rungs[i]);
    free(climber);
}

const struct bot_type bot_auto = {
    .name = "auto",
    .version = "0.1.0",
    .summary = "starts easy, and gets harder or easier as the people win or lose",
    .move = auto_move,
    .start = auto_start,
    .free = auto_free,
};
