#include "tools/battlesnake/waiter.h"

bool waiter_open(struct waiter *waiter, struct error *error)
{
    int failure = uv_loop_init(&waiter->loop);
    if (failure)
        return error_failure(error, "cannot start an event loop: %s", uv_strerror(failure));
    uv_timer_init(&waiter->loop, &waiter->timer);
    return true;
}

static void on_deadline(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

static void on_idle(void *loop)
{
    uv_stop(loop);
}

bool waiter_run(struct waiter *waiter, uint64_t deadline_ns)
{
    uint64_t now_ns = uv_hrtime();
    if (now_ns >= deadline_ns)
        return false;
    uv_update_time(&waiter->loop);
    uv_timer_start(&waiter->timer, on_deadline, (deadline_ns - now_ns) / NS_PER_MS + 1, 0);
    uv_run(&waiter->loop, UV_RUN_DEFAULT);
    uv_timer_stop(&waiter->timer);
    return uv_hrtime() < deadline_ns;
}

bool waiter_wait(struct waiter *waiter, struct seat *seat, uint64_t deadline_ns)
{
    seat->on_idle = on_idle;
    seat->context = &waiter->loop;
    while (seat->busy && waiter_run(waiter, deadline_ns))
        continue;
    seat->on_idle = NULL;
    return !seat->busy;
}

void waiter_close(struct waiter *waiter)
{
    uv_close((uv_handle_t *)&waiter->timer, NULL);
    while (uv_run(&waiter->loop, UV_RUN_DEFAULT))
        continue;
    uv_loop_close(&waiter->loop);
}
