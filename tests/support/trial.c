#include "tests/support/trial.h"

#include <unistd.h>

#include "tests/support/check.h"

int trial_prepare(void **state)
{
    (void)state;
    char *folder = check_scratch_path("");
    char *path = xformat("%s:%s/tests/fixtures/bots:%s", HOPSNAKE_BUILD_DIR, HOPSNAKE_SOURCE_DIR,
                         getenv("PATH"));
    signal(SIGPIPE, SIG_IGN);
    int failure = chdir(folder) || setenv("PATH", path, true) ||
                  setenv("SOURCE", HOPSNAKE_SOURCE_DIR, true) || unsetenv("PYTHONUNBUFFERED");
    free(folder);
    free(path);
    return failure;
}

static void keep_errors(void *context, const char *bytes, size_t size)
{
    struct trial *trial = context;
    buffer_append(&trial->errors, bytes, size);
}

static void keep_fault(void *context, enum fault fault, const char *detail)
{
    struct trial *trial = context;
    trial->faults[fault]++;
    snprintf(trial->detail, sizeof trial->detail, "%s", detail);
}

struct trial *trial_open(const char *spec, int move_ms, const struct setup_request *request)
{
    static const struct setup_request solo = {
        .rules = "solo", .food_min.given = true, .food_chance.given = true};
    struct trial *trial = xcalloc(1, sizeof *trial);
    struct bot_spec bot;
    struct error error;
    require(bot_spec_parse(&bot, spec, &error));
    require(setup_open(&trial->setup, request ? request : &solo, &error));
    require(waiter_open(&trial->waiter, &error));
    struct seat_options options = {&trial->waiter.loop, move_ms, keep_errors, keep_fault, trial};
    trial->seat = seat_open(&bot, &options);
    match_seat(&trial->match, 0, trial->seat);
    return trial;
}

void trial_close(struct trial *trial)
{
    seat_close(trial->seat);
    waiter_close(&trial->waiter);
    match_free(&trial->match);
    setup_close(&trial->setup);
    buffer_free(&trial->errors);
    free(trial);
}

static void wait_for_seat(struct trial *trial)
{
    require(waiter_wait(&trial->waiter, trial->seat, deadline_in(2 * TRIAL_AMPLE_MS)));
}

void trial_start(struct trial *trial)
{
    match_start(&trial->match, &trial->setup, 0, 1);
    wait_for_seat(trial);
}

enum direction trial_turn(struct trial *trial)
{
    struct turn turn;
    require(snake_set_has(trial->match.world.alive, 0));
    match_ask(&trial->match);
    wait_for_seat(trial);
    match_step(&trial->match, &turn, NULL);
    return turn.steps[0].move;
}

void trial_end(struct trial *trial)
{
    match_end(&trial->match);
    wait_for_seat(trial);
}

struct seat_tally trial_game(struct trial *trial, int turns)
{
    trial_start(trial);
    while (trial->match.world.tick < turns && snake_set_has(trial->match.world.alive, 0))
        trial_turn(trial);
    trial_end(trial);
    return trial->seat->tally;
}

static void keep_output(void *context, const char *bytes, size_t size)
{
    struct trial_server *server = context;
    buffer_append(&server->output, bytes, size);
    uv_stop(&server->waiter.loop);
}

static void on_server_exit(void *context, const char *how)
{
    (void)context;
    fail_msg("the server %s", how);
}

struct trial_server *trial_server_start(const char *command)
{
    struct trial_server *server = xcalloc(1, sizeof *server);
    struct error error;
    require(waiter_open(&server->waiter, &error));
    struct child_events events = {keep_output, NULL, on_server_exit, server};
    server->child = child_start(&server->waiter.loop, command, events, &error);
    require(server->child);
    uint64_t deadline_ns = deadline_in(TRIAL_AMPLE_MS);
    while (!strchr(buffer_text(&server->output), '\n'))
        require(waiter_run(&server->waiter, deadline_ns));
    server->output.size = strcspn(buffer_text(&server->output), "\n");
    server->url = buffer_text(&server->output);
    return server;
}

void trial_server_stop(struct trial_server *server)
{
    child_close(server->child, 0);
    waiter_close(&server->waiter);
    buffer_free(&server->output);
    free(server);
}
