#include "server/seats/builtin.h"

#include <time.h>

#include "common/base/alloc.h"
#include "server/match.h"

struct builtin_seat {
    struct seat seat;
    struct bot bot;
    uint64_t deadline_ns;
};

static struct builtin_seat *builtin_of(struct seat *seat)
{
    return CONTAINER_OF(seat, struct builtin_seat, seat);
}

/* CPU time, so that a busy machine slows a bot with a time budget but does not weaken it. */
static uint64_t thread_time_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

static bool out_of_time(void *context)
{
    const struct builtin_seat *builtin = context;
    return thread_time_ns() >= builtin->deadline_ns;
}

static void builtin_start(struct seat *seat)
{
    struct rng rng = seat->stream ? rng_seeded(seat->match->seed, seat->stream)
                                  : match_seat_rng(seat->match, seat->snake);
    bot_start(&builtin_of(seat)->bot, rng);
}

static enum direction builtin_take(struct seat *seat)
{
    struct builtin_seat *builtin = builtin_of(seat);
    struct bot_view view = {
        .world = &seat->match->world,
        .snake = seat->snake,
        .food_routes = &seat->match->food_routes,
    };
    if (builtin->bot.config.ms) {
        builtin->deadline_ns = thread_time_ns() + builtin->bot.config.ms * UINT64_C(1000000);
        view.out_of_time = out_of_time;
        view.context = builtin;
    }
    return bot_move(&builtin->bot, &view);
}

static void builtin_close(struct seat *seat)
{
    bot_free(&builtin_of(seat)->bot);
    free(builtin_of(seat));
}

struct seat *builtin_seat_open(const struct bot_config *config)
{
    static const struct seat_type type = {
        .start = builtin_start,
        .take = builtin_take,
        .close = builtin_close,
    };
    struct builtin_seat *builtin = xcalloc(1, sizeof *builtin);
    builtin->seat.type = &type;
    builtin->bot.config = *config;
    text_name(builtin->seat.name, config->type->name, "bot");
    return &builtin->seat;
}
