/* What the real program costs a terminal and a core, on an 80x24 pseudo-terminal in 256 colours.
 *
 * Two games run side by side under the autopilot. One is `hopsnake play`, for CPU time. The other
 * is `hopsnake join` to a server in this process, whose watcher counts the living snakes. A third
 * is steered meanwhile, first over a slow link and then directly. */
#include <stdlib.h>

#include "tools/bench/client_probe.h"
#include "tools/bench/client_steering.h"
#include "tools/bench/client_watch.h"
#include "tools/bench/groups.h"

enum {
    PLAY_SECONDS = 40,
    PLAY_SECONDS_MAX = 3600,
    PAUSE_MS = 3000,
    SETTLE_MS = 500,
    STARTS = 15,
    DELAY_MS = 75, /* each way, as is the jitter */
    JITTER_MS = 20,
};

/* Counts only while a round is being played, so countdowns and summaries are left out. */
struct watcher {
    struct watch watch;
    const struct probe *player;
    size_t seen_bytes;
    double bytes, snake_ticks;
};

static void on_turn(struct watch *watch, const struct turn *turn)
{
    struct watcher *watcher = CONTAINER_OF(watch, struct watcher, watch);
    /* What has come since the last turn is that turn's frame. */
    size_t size = watcher->player->output.size;
    if (watch->mirror.world.tick > 2) {
        watcher->bytes += (double)(size - watcher->seen_bytes);
        watcher->snake_ticks += snake_set_count(turn->moved);
    }
    watcher->seen_bytes = size;
}

static bool time_start(uv_loop_t *loop, const char *command, const char *text, double *shown_ms,
                       struct error *error)
{
    struct probe probe;
    uint64_t started_ns = uv_hrtime();
    bool shown = probe_start(&probe, loop, command, error) && probe_await(&probe, text, error);
    *shown_ms = (double)(uv_hrtime() - started_ns) / 1e6;
    probe_stop(&probe);
    return shown;
}

static bool time_enter(uv_loop_t *loop, double *shown_ms, struct error *error)
{
    struct probe probe;
    bool shown = probe_start(&probe, loop, "menu", error) && probe_await(&probe, "Quit", error);
    uint64_t pressed_ns = uv_hrtime();
    shown = shown && probe_type(&probe, "\r", error) && probe_await(&probe, "Round", error);
    *shown_ms = (double)(uv_hrtime() - pressed_ns) / 1e6;
    probe_stop(&probe);
    return shown;
}

static bool measure_starts(const struct bench *bench, uv_loop_t *loop, struct error *error)
{
    double menu_ms[STARTS], play_ms[STARTS], enter_ms[STARTS];
    for (int i = 0; i < STARTS; i++)
        if (!time_start(loop, "menu", "Quit", &menu_ms[i], error) ||
            !time_start(loop, "play", "Round", &play_ms[i], error) ||
            !time_enter(loop, &enter_ms[i], error))
            return false;
    bench_report(bench, "client.first_frame_ms", bench_median(play_ms, STARTS), "ms");
    bench_report(bench, "client.menu_first_frame_ms", bench_median(menu_ms, STARTS), "ms");
    bench_report(bench, "client.enter_to_game_ms", bench_median(enter_ms, STARTS), "ms");
    return true;
}

static bool measure_pause(const struct bench *bench, struct probe *local, struct error *error)
{
    struct probe_usage before, after;
    if (!probe_type(local, "p", error))
        return false;
    probe_wait(local, SETTLE_MS);
    size_t size = local->output.size;
    if (!probe_usage(local, &before, error))
        return false;
    probe_wait(local, PAUSE_MS);
    if (!probe_usage(local, &after, error))
        return false;
    bench_report(bench, "client.paused_bytes", (double)(local->output.size - size), "bytes");
    bench_report(bench, "client.paused_wakeups", after.wakeups - before.wakeups, "wake-ups");
    return true;
}

static bool start_autopilot(struct probe *probe, struct error *error)
{
    return probe_await(probe, "Round", error) && probe_type(probe, "f", error);
}

static bool has_autopilot(const struct roster *roster)
{
    for (int slot = 0; slot < roster->slots; slot++)
        if (roster->players[slot].flags & PLAYER_AUTOPILOT)
            return true;
    return false;
}

static bool measure_steering(const struct bench *bench, uv_loop_t *loop, int duration_ms,
                             struct error *error)
{
    struct steering_figures far, near;
    struct steering_request slow = {DELAY_MS, JITTER_MS, duration_ms * 3 / 4};
    struct steering_request direct = {.duration_ms = duration_ms - slow.duration_ms};
    if (!steering_measure(loop, slow, &far, error) || !steering_measure(loop, direct, &near, error))
        return false;
    bench_report(bench, "client.far_turns", far.turns, "turns");
    bench_report(bench, "client.far_turns_where_seen", 100.0 * far.turns_where_seen / far.turns,
                 "%");
    bench_report(bench, "client.near_turns", near.turns, "turns");
    bench_report(bench, "client.near_turns_where_seen", 100.0 * near.turns_where_seen / near.turns,
                 "%");
    bench_report(bench, "client.near_slowest_key_ms", near.slowest_key_ms, "ms");
    return true;
}

static bool measure_play(const struct bench *bench, struct probe *local, struct watcher *watcher,
                         int seconds, struct error *error)
{
    struct probe_usage before, after;
    size_t local_size = local->output.size, joined_size = watcher->player->output.size;
    uint64_t started_ns = uv_hrtime();
    if (!probe_usage(local, &before, error) ||
        !measure_steering(bench, local->loop, seconds * 1000, error) ||
        !probe_usage(local, &after, error))
        return false;
    double elapsed_seconds = (double)(uv_hrtime() - started_ns) / 1e9;
    if (watcher->snake_ticks == 0 || !has_autopilot(&watcher->watch.mirror.roster))
        return error_failure(error, "the hosted game was not played to the end of the measurement");
    bench_report(bench, "client.bytes_per_snake_tick", watcher->bytes / watcher->snake_ticks,
                 "bytes");
    bench_report(bench, "client.clears",
                 probe_count(local, local_size, "\033[2J") +
                     probe_count(watcher->player, joined_size, "\033[2J"),
                 "clears");
    bench_report(bench, "client.cpu_percent",
                 100 * (after.cpu_seconds - before.cpu_seconds) / elapsed_seconds, "% of a core");
    return measure_pause(bench, local, error);
}

static bool measure_games(const struct bench *bench, uv_loop_t *loop, int seconds,
                          struct error *error)
{
    struct probe joined = {0}, local = {0};
    struct watcher watcher = {{on_turn}, &joined};
    struct options options = {0};
    if ((bench->argument_count > 1 &&
         !options_set(&options, OPTION_SEED, bench->arguments[1], error)) ||
        !watch_start(&watcher.watch, loop, &options, error))
        return false;
    const char *join = strchr(hosting_invitation(watcher.watch.hosting), ' ') + 1;
    bool measured =
        probe_start(&joined, loop, join, error) && probe_await(&joined, "Enter", error) &&
        probe_type(&joined, "\r", error) && start_autopilot(&joined, error) &&
        probe_start(&local, loop, "play --seed 1", error) && start_autopilot(&local, error) &&
        measure_play(bench, &local, &watcher, seconds, error);
    watch_stop(&watcher.watch);
    probe_stop(&local);
    probe_stop(&joined);
    return measured;
}

static bool run(const struct bench *bench, struct error *error)
{
    long seconds = bench->argument_count ? strtol(bench->arguments[0], NULL, 10) : PLAY_SECONDS;
    if (seconds < 5 || seconds > PLAY_SECONDS_MAX)
        return error_input(error, "SECONDS must be from 5 to %d", PLAY_SECONDS_MAX);
    uv_loop_t loop;
    if (uv_loop_init(&loop) < 0)
        return error_failure(error, "cannot start an event loop");
    bool measured =
        measure_starts(bench, &loop, error) && measure_games(bench, &loop, (int)seconds, error);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return measured;
}

const struct bench_group bench_client = {
    .name = "client",
    .arguments = "[SECONDS [SEED]]",
    .summary = "start-up, steering, terminal bytes and CPU time of the real program (Linux)",
    .run = run,
};
