/* Tells a command that cannot start from one that can, without playing: it is sent one blank, which
 * no JSON reader minds, and is up once it has read that. */
#include "server/seats/program.h"

#include "server/seats/child.h"

enum {
    PROBE_MS = 2000,
    LOOK_EVERY_MS = 5, /* no event says that a pipe is empty */
};

struct probe {
    struct child *child;
    uv_timer_t timer;
    int looks_left;
    bool exited;
    struct bot_trial *trial;
    struct error *error;
};

static void end_probe(struct probe *probe)
{
    child_close(probe->child, 0);
    uv_close((uv_handle_t *)&probe->timer, NULL);
}

static void on_probe_exit(void *context, const char *how)
{
    struct probe *probe = context;
    probe->exited = true;
    error_set(probe->error, true, "the command %s", how);
    end_probe(probe);
}

static void look(uv_timer_t *timer)
{
    struct probe *probe = CONTAINER_OF(timer, struct probe, timer);
    if (--probe->looks_left == 0 || bot_trial_is_cancelled(probe->trial) ||
        child_has_read_all(probe->child))
        end_probe(probe);
}

bool program_probe(const char *command, uv_loop_t *loop, struct bot_trial *trial,
                   struct error *error)
{
    struct probe probe = {.looks_left = PROBE_MS / LOOK_EVERY_MS, .trial = trial, .error = error};
    struct child_events events = {.on_exit = on_probe_exit, .context = &probe};
    probe.child = child_start(loop, command, events, error);
    if (!probe.child)
        return false;
    child_write(probe.child, " ", 1);
    uv_timer_init(loop, &probe.timer);
    uv_timer_start(&probe.timer, look, LOOK_EVERY_MS, LOOK_EVERY_MS);
    uv_run(loop, UV_RUN_DEFAULT);
    return !probe.exited;
}
