#include "server/runtime.h"

#include "common/base/alloc.h"
#include "server/bot_logs.h"
#include "server/rate.h"

static const struct rate_limit fault_log_limit = {10 * US_PER_SECOND, 10};

struct runtime {
    struct platform platform;
    struct server *server;
    struct runtime_log log;
    struct rate logged_faults;
    struct list bot_logs;
    uv_timer_t timer;
    int holders; /* the timer, and each job */
};

struct queued_job {
    uv_work_t request;
    struct runtime *runtime;
    struct job *job;
};

static struct runtime *runtime_of(struct platform *platform)
{
    return CONTAINER_OF(platform, struct runtime, platform);
}

static void release(struct runtime *runtime)
{
    if (--runtime->holders > 0)
        return;
    bot_logs_free(&runtime->bot_logs);
    free(runtime);
}

static uint64_t now_us(struct platform *platform)
{
    (void)platform;
    return uv_hrtime() / 1000;
}

static void on_timer(uv_timer_t *timer)
{
    struct runtime *runtime = timer->data;
    server_run_due(runtime->server);
}

/* The wait is never zero, or libuv would fire the timer again without polling for input. */
static void wake_at(struct platform *platform, uint64_t time_us)
{
    uv_timer_t *timer = &runtime_of(platform)->timer;
    if (time_us == NEVER) {
        uv_timer_stop(timer);
        return;
    }
    uv_update_time(timer->loop);
    uint64_t from_us = now_us(platform);
    uint64_t wait_us = time_us > from_us ? time_us - from_us : 1;
    uv_timer_start(timer, on_timer, (wait_us + US_PER_MS - 1) / US_PER_MS, 0);
}

static void fill_secret(struct platform *platform, void *bytes, size_t size)
{
    (void)platform;
    if (uv_random(NULL, NULL, bytes, size, 0, NULL) != 0)
        abort();
}

static void work(uv_work_t *request)
{
    struct job *job = CONTAINER_OF(request, struct queued_job, request)->job;
    job->work(job);
}

static void after_work(uv_work_t *request, int status)
{
    (void)status;
    struct queued_job *queued = CONTAINER_OF(request, struct queued_job, request);
    queued->job->done(queued->job);
    release(queued->runtime);
    free(queued);
}

static void run_job(struct platform *platform, struct job *job)
{
    struct queued_job *queued = xmalloc(sizeof *queued);
    queued->runtime = runtime_of(platform);
    queued->job = job;
    queued->runtime->holders++;
    uv_queue_work(queued->runtime->timer.loop, &queued->request, work, after_work);
}

static void log_fault(void *context, enum fault fault, const char *detail)
{
    (void)fault;
    const struct bot_log *bot = context;
    struct runtime *runtime = runtime_of(bot->platform);
    if (rate_allows(&runtime->logged_faults, fault_log_limit, now_us(&runtime->platform)))
        platform_log(&runtime->platform, "%s made an error (try 'hopsnake bot check'): %s",
                     bot->name, detail);
}

static struct seat *open_outside_bot(struct platform *platform, const struct bot_spec *spec,
                                     int move_ms)
{
    struct runtime *runtime = runtime_of(platform);
    struct seat_options options = {
        .loop = runtime->timer.loop,
        .move_ms = move_ms,
        .on_stderr = bot_logs_write,
        .on_fault = log_fault,
        .context = bot_logs_find(&runtime->bot_logs, platform, spec->name),
    };
    return seat_open(spec, &options);
}

static void write_log(struct platform *platform, const char *line)
{
    const struct runtime_log *log = &runtime_of(platform)->log;
    if (log->write)
        log->write(log->context, line);
}

struct server *runtime_open_server(uv_loop_t *loop, const struct server_settings *settings,
                                   struct runtime_log log)
{
    struct runtime *runtime = xmalloc(sizeof *runtime);
    *runtime = (struct runtime){
        .platform = {now_us, wake_at, fill_secret, run_job, open_outside_bot, write_log},
        .log = log,
        .holders = 1,
    };
    uv_timer_init(loop, &runtime->timer);
    runtime->timer.data = runtime;
    runtime->server = server_open(&runtime->platform, settings);
    return runtime->server;
}

static void on_timer_closed(uv_handle_t *timer)
{
    release(timer->data);
}

void runtime_close_server(struct server *server)
{
    struct runtime *runtime = runtime_of(server->platform);
    server_close(server);
    runtime->log.write = NULL;
    uv_close((uv_handle_t *)&runtime->timer, on_timer_closed);
}
