#include "tools/bench/client_steering.h"

#include <stdlib.h>

#include "common/base/alloc.h"
#include "common/base/rng.h"
#include "tools/bench/client_head.h"
#include "tools/bench/client_probe.h"
#include "tools/bench/client_watch.h"
#include "tools/bench/proxy.h"

enum {
    TICK_MS = 100,
    CELLS_A_SIDE = 2,
    PINGING_MS = 2000,
    PATIENCE_MS = 2000,
};

struct course {
    struct probe probe;
    struct head_tracker screen;
    struct watch watch;
    struct place offset;        /* of the board in the window */
    struct buffer seen, turned; /* of struct place: the corners, by the screen and by the server */
};

static void on_turn(struct watch *watch, const struct turn *turn)
{
    struct course *course = CONTAINER_OF(watch, struct course, watch);
    const struct world *world = &watch->mirror.world;
    const struct grid *grid = &world->grid;
    enum direction move = turn->steps[0].move;
    if (world->tick == 1 || move == turn->steps[0].old_heading)
        return;
    cell_t corner = grid_step(grid, world->snakes[0].head, direction_opposite(move));
    buffer_append(&course->turned, &(struct place){grid_x(grid, corner), grid_y(grid, corner)},
                  sizeof(struct place));
}

static struct place seen_head(struct course *course)
{
    head_tracker_read(&course->screen, &course->probe.output);
    struct place head = course->screen.head;
    return (struct place){head.x - course->offset.x, head.y - course->offset.y};
}

/* False if the head stays put, as it does once the game is lost. */
static bool await_move(struct course *course, bool vertical)
{
    struct place from = seen_head(course);
    while (probe_await_more(&course->probe, PATIENCE_MS)) {
        struct place head = seen_head(course);
        if (vertical ? head.y != from.y : head.x != from.x)
            return true;
        if (!course->watch.mirror.world.alive)
            break;
    }
    return false;
}

/* Turns towards the middle, and goes on for one side of the circle. */
static bool steer(struct course *course, bool vertical, double *key_ms)
{
    const struct grid *grid = &course->watch.mirror.world.grid;
    struct place head = seen_head(course);
    const char *key =
        vertical ? (head.y < grid->height / 2 ? "s" : "w") : (head.x < grid->width / 2 ? "d" : "a");
    struct error ignored;
    uint64_t pressed_ns = uv_hrtime();
    bool moves = probe_type(&course->probe, key, &ignored) && await_move(course, vertical);
    *key_ms = (double)(uv_hrtime() - pressed_ns) / 1e6;
    for (int cell = 1; moves && cell < CELLS_A_SIDE; cell++)
        moves = await_move(course, vertical);
    return moves;
}

static void circle(struct course *course, int duration_ms, struct steering_figures *figures)
{
    struct rng rng = rng_seeded(1, 0);
    uint64_t end_ms = uv_now(course->probe.loop) + (uint64_t)duration_ms;
    double key_ms = 0;
    bool moves = steer(course, true, &key_ms);
    for (; moves && uv_now(course->probe.loop) < end_ms; figures->turns++) {
        probe_wait(&course->probe, rng_below(&rng, TICK_MS + 1));
        struct place corner = seen_head(course);
        buffer_append(&course->seen, &corner, sizeof corner);
        moves = steer(course, figures->turns % 2, &key_ms);
        if (key_ms > figures->slowest_key_ms)
            figures->slowest_key_ms = key_ms;
    }
    probe_wait(&course->probe, CELLS_A_SIDE * TICK_MS);
    for (size_t at = 0; at < course->seen.size && at < course->turned.size;
         at += sizeof(struct place))
        figures->turns_where_seen +=
            memcmp(course->seen.bytes + at, course->turned.bytes + at, sizeof(struct place)) == 0;
}

static bool take_seat(struct course *course, uv_loop_t *loop, int port, struct error *error)
{
    char *join = xformat("join 127.0.0.1:%d --ascii", port);
    struct probe *probe = &course->probe;
    bool seated = probe_start(probe, loop, join, error) && probe_await(probe, "ready", error) &&
                  probe_type(probe, "\r", error) && probe_await(probe, "Speed", error);
    free(join);
    if (!seated)
        return false;
    probe_wait(probe, PINGING_MS);
    const struct world *world = &course->watch.mirror.world;
    struct place head = seen_head(course);
    course->offset = (struct place){head.x - grid_x(&world->grid, world->snakes[0].head),
                                    head.y - grid_y(&world->grid, world->snakes[0].head)};
    return true;
}

bool steering_measure(uv_loop_t *loop, struct steering_request request,
                      struct steering_figures *figures, struct error *error)
{
    struct course course = {.watch = {.on_turn = on_turn}};
    struct options options = {.rules = "classic", .tick_ms = TICK_MS, .open = true};
    if (!watch_start(&course.watch, loop, &options, error))
        return false;
    struct proxy_options network = {watch_port(&course.watch), request.delay_ms, request.jitter_ms};
    struct proxy *proxy = request.delay_ms ? proxy_start(network, error) : NULL;
    bool seated = (proxy || !request.delay_ms) &&
                  take_seat(&course, loop, proxy ? proxy_port(proxy) : network.server_port, error);
    *figures = (struct steering_figures){0};
    if (seated)
        circle(&course, request.duration_ms, figures);
    probe_stop(&course.probe);
    if (proxy)
        proxy_stop(proxy);
    watch_stop(&course.watch);
    buffer_free(&course.seen);
    buffer_free(&course.turned);
    return seated && (figures->turns > 0 || error_failure(error, "the snake never moved"));
}
