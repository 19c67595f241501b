/* Whole commands, each on a large input and on one with ten times as much in it. */
#include <stdio.h>

#include "client/replay/timeline.h"
#include "common/base/alloc.h"
#include "common/maze/map_text.h"
#include "common/os/file.h"
#include "common/wire/keyframe.h"
#include "server/match.h"
#include "server/seats/builtin.h"
#include "tools/bench/client_probe.h"
#include "tools/bench/groups.h"
#include "tools/bench/subject.h"

enum {
    SEEKS = 1000,
    SEED = 20
};

struct scale {
    const char *name;
    int side;  /* of a map */
    int count; /* of lines for `step`, and of turns in a replay */
};

struct trial {
    const struct bench *bench;
    struct scale scale;
    char size[32]; /* WxH */
};

static void report(const struct trial *trial, const char *job, double seconds)
{
    char *name = xformat("commands.%s.%s", job, trial->scale.name);
    bench_report(trial->bench, name, seconds * 1e3, "ms");
    free(name);
}

static bool time_program(const struct trial *trial, const char *job, const char *const *arguments,
                         const char *input, struct error *error)
{
    struct process_cost cost;
    if (!bench_run_program(trial->bench, arguments, input, &cost, error))
        return false;
    report(trial, job, cost.cpu_seconds);
    return true;
}

/* Frees `contents`. */
static bool save(const struct trial *trial, const char *name, struct buffer *contents,
                 struct error *error)
{
    char *path = xformat("%s/%s", trial->bench->folder, name);
    bool saved = file_replace(path, contents->bytes, contents->size, 0600, error);
    free(path);
    buffer_free(contents);
    return saved;
}

static bool time_mazes(const struct trial *trial, struct error *error)
{
    struct maze_source *source =
        maze_source_open("rooms", trial->scale.side, trial->scale.side, error);
    if (!source)
        return false;
    struct maze maze = {0};
    struct buffer drawing = {0};
    maze_source_build(source, SEED, &maze);
    map_text_write(&maze, &drawing);
    maze_free(&maze);
    maze_source_close(source);
    return save(trial, "map.txt", &drawing, error) &&
           time_program(trial, "maze_generated",
                        ARGUMENTS("maze", "--map=braid", "--size", trial->size, "--json"), NULL,
                        error) &&
           time_program(trial, "maze_file_with_table",
                        ARGUMENTS("maze", "--map=map.txt", "--json", "--table"), NULL, error) &&
           time_program(trial, "tournament_on_file",
                        ARGUMENTS("tournament", "--map=map.txt", "--bot=hard", "--bot=normal",
                                  "--games=2", "--out", trial->size),
                        NULL, error);
}

static bool time_step(const struct trial *trial, struct error *error)
{
    struct buffer lines = {0};
    for (int i = 0; i < trial->scale.count / 10; i++) {
        buffer_printf(
            &lines,
            "{\"ruleset\":\"standard\",\"width\":11,\"height\":11,\"hazard_damage\":14,"
            "\"before\":{\"food\":[[%d,5]],\"hazards\":[],\"snakes\":["
            "{\"body\":[[3,4],[3,3],[3,2],[4,2],[5,2]],\"health\":%d},"
            "{\"body\":[[4,5],[5,5],[5,6]],\"health\":70}]},\"moves\":[\"%s\",\"left\"]}\n",
            i % 4, 1 + i % 100, direction_name((enum direction)(i % 3)));
    }
    return save(trial, "turns.jsonl", &lines, error) &&
           time_program(trial, "step", ARGUMENTS("step"), "turns.jsonl", error);
}

/* One long arena round among bots. */
static void record(const struct setup *setup, const struct bot_config *bot, struct buffer *replay)
{
    struct match match = {0};
    struct turn turn;
    for (int slot = 0; slot < setup->slots; slot++)
        match_seat(&match, slot, builtin_seat_open(bot));
    match_start(&match, setup, 0, SEED);
    replay_encode_header(replay);
    roster_encode(replay, &(struct roster){.phase = PHASE_PLAYING, .slots = setup->slots});
    replay_encode_seed(replay, SEED, match.spawner.maze);
    keyframe_encode(replay, &match.world);
    while (!outcome_is_over(&match.world))
        match_step(&match, &turn, replay);
    for (int slot = 0; slot < setup->slots; slot++)
        seat_close(match.seats[slot]);
    match_free(&match);
}

static bool time_seeks(const struct trial *trial, const struct buffer *bytes, struct error *error)
{
    struct replay replay;
    if (!replay_open(&replay, bytes->bytes, bytes->size, error))
        return false;
    struct timeline *timeline = xcalloc(1, sizeof *timeline);
    double start = bench_cpu_seconds();
    bool opened = timeline_open(timeline, replay, error);
    if (opened) {
        report(trial, "replay_open", bench_cpu_seconds() - start);
        struct rng rng = rng_seeded(SEED, 0);
        start = bench_cpu_seconds();
        for (int i = 0; i < SEEKS; i++)
            timeline_seek(timeline, rng_below(&rng, timeline->moments));
        report(trial, "replay_seek", (bench_cpu_seconds() - start) / SEEKS);
    }
    timeline_close(timeline);
    free(timeline);
    return opened;
}

static bool time_replay(const struct trial *trial, struct error *error)
{
    struct setup setup;
    struct bot_config bot;
    if (!bot_config_parse(&bot, "random", error) ||
        !setup_open(&setup, &(struct setup_request){.turn_cap = {true, trial->scale.count}}, error))
        return false;
    struct buffer replay = {0};
    record(&setup, &bot, &replay);
    setup_close(&setup);
    bool sought = time_seeks(trial, &replay, error);
    return save(trial, "long.replay", &replay, error) && sought &&
           time_program(trial, "replay_verify", ARGUMENTS("replay", "long.replay", "--verify"),
                        NULL, error);
}

/* The first watcher gets the round going, and the second is timed to its first frame of it. */
static bool time_second_watcher(const struct trial *trial, const struct subject *server,
                                uv_loop_t *loop, struct error *error)
{
    char *join = xformat("join 127.0.0.1:%d --code " SUBJECT_CODE " --watch", server->address.port);
    struct probe first = {0};
    struct probe second = {0};
    bool joined = probe_start(&first, loop, join, error) && probe_await(&first, "Round", error);
    uint64_t start_ns = uv_hrtime();
    joined =
        joined && probe_start(&second, loop, join, error) && probe_await(&second, "Round", error);
    if (joined)
        report(trial, "join", (double)(uv_hrtime() - start_ns) / 1e9);
    probe_stop(&first);
    probe_stop(&second);
    free(join);
    return joined;
}

static bool time_join(const struct trial *trial, struct error *error)
{
    struct subject server;
    char *size = xformat("size=%s", trial->size);
    bool started = subject_start(&server, (const char *const[]){size, NULL}, error);
    free(size);
    if (!started)
        return false;
    uv_loop_t loop;
    uv_loop_init(&loop);
    bool joined = time_second_watcher(trial, &server, &loop, error);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    subject_stop(&server);
    return joined;
}

static bool run(const struct bench *bench, struct error *error)
{
    static const struct scale scales[] = {{"1x", 648, 100000}, {"10x", 2048, 1000000}};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        struct trial trial = {bench, scales[i]};
        snprintf(trial.size, sizeof trial.size, "%dx%d", scales[i].side, scales[i].side);
        if (!time_mazes(&trial, error) || !time_step(&trial, error) ||
            !time_replay(&trial, error) || !time_join(&trial, error))
            return false;
    }
    return true;
}

const struct bench_group bench_commands = {
    .name = "commands",
    .summary = "whole commands, on large inputs and on ten times as much",
    .run = run,
};
