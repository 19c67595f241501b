#include "tools/bench/client_probe.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libgen.h>
#include <limits.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/os/file.h"

enum {
    WORDS_MAX = 16,
    READ_BYTES = 16384,
    PATIENCE_MS = 20000,
};

static void lend_room(uv_handle_t *handle, size_t wanted, uv_buf_t *room)
{
    (void)wanted;
    struct probe *probe = handle->data;
    *room = uv_buf_init((char *)buffer_reserve(&probe->output, READ_BYTES), READ_BYTES);
}

static void on_output(uv_stream_t *stream, ssize_t size, const uv_buf_t *room)
{
    (void)room;
    struct probe *probe = stream->data;
    if (size >= 0)
        probe->output.size += (size_t)size;
    else
        uv_read_stop(stream);
}

static void on_process_exit(uv_process_t *process, int64_t status, int signal)
{
    (void)status, (void)signal;
    ((struct probe *)process->data)->has_ended = true;
}

static int spawn(struct probe *probe, const char *arguments, int slave)
{
    char own_path[PATH_MAX] = "";
    uv_exepath(own_path, &(size_t){sizeof own_path});
    char *line = xstrdup(arguments), *rest = line;
    char *words[WORDS_MAX + 1] = {xformat("%s/hopsnake", dirname(own_path))};
    for (int i = 1; i < WORDS_MAX; i++)
        words[i] = strsep(&rest, " ");
    char *state = xformat("XDG_STATE_HOME=%s", getenv("XDG_STATE_HOME"));
    uv_stdio_container_t tty = {UV_INHERIT_FD, {.fd = slave}};
    uv_process_options_t options = {
        .exit_cb = on_process_exit,
        .file = words[0],
        .args = words,
        .env = (char *[]){"TERM=xterm-256color", "LC_ALL=C.UTF-8", state, NULL},
        .stdio_count = 3,
        .stdio = (uv_stdio_container_t[]){tty, tty, tty},
    };
    int status = uv_spawn(probe->loop, &probe->process, &options);
    probe->open_handles++;
    free(state);
    free(words[0]);
    free(line);
    return status;
}

bool probe_start(struct probe *probe, uv_loop_t *loop, const char *arguments, struct error *error)
{
    *probe = (struct probe){0};
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        return error_failure(error, "cannot open a pseudo-terminal: %s", strerror(errno));
    fcntl(master, F_SETFD, FD_CLOEXEC);
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});

    probe->loop = loop;
    uv_timer_init(loop, &probe->timer);
    uv_pipe_init(loop, &probe->master, 0);
    probe->open_handles = 2;
    uv_pipe_open(&probe->master, master);
    uv_read_start((uv_stream_t *)&probe->master, lend_room, on_output);
    int status = spawn(probe, arguments, slave);
    probe->timer.data = probe->master.data = probe->process.data = probe;
    probe->has_ended = status < 0;
    close(slave);
    return status == 0 || error_failure(error, "cannot run hopsnake: %s", uv_strerror(status));
}

static void on_closed(uv_handle_t *handle)
{
    ((struct probe *)handle->data)->open_handles--;
}

void probe_stop(struct probe *probe)
{
    if (!probe->loop)
        return;
    if (!probe->has_ended)
        uv_process_kill(&probe->process, SIGKILL);
    while (!probe->has_ended)
        uv_run(probe->loop, UV_RUN_ONCE);
    uv_close((uv_handle_t *)&probe->process, on_closed);
    uv_close((uv_handle_t *)&probe->master, on_closed);
    uv_close((uv_handle_t *)&probe->timer, on_closed);
    while (probe->open_handles > 0)
        uv_run(probe->loop, UV_RUN_ONCE);
    buffer_free(&probe->output);
}

bool probe_type(struct probe *probe, const char *keys, struct error *error)
{
    uv_buf_t bytes = uv_buf_init((char *)keys, (unsigned)strlen(keys));
    int status = uv_try_write((uv_stream_t *)&probe->master, &bytes, 1);
    return status >= 0 || error_failure(error, "cannot type: %s", uv_strerror(status));
}

static void on_time_up(uv_timer_t *timer)
{
    uv_stop(timer->loop);
}

/* Until the time is up, or the text, if there is one, has been written from that offset on. */
static bool run_until(struct probe *probe, int duration_ms, size_t offset, const char *text)
{
    uv_update_time(probe->loop);
    uv_timer_start(&probe->timer, on_time_up, (uint64_t)duration_ms, 0);
    while (uv_is_active((uv_handle_t *)&probe->timer) && !probe->has_ended) {
        if (text && probe->output.size > offset && probe_count(probe, offset, text) > 0)
            return uv_timer_stop(&probe->timer) == 0;
        uv_run(probe->loop, UV_RUN_ONCE);
    }
    return false;
}

void probe_wait(struct probe *probe, int duration_ms)
{
    run_until(probe, duration_ms, 0, NULL);
}

bool probe_await_more(struct probe *probe, int patience_ms)
{
    return run_until(probe, patience_ms, probe->output.size, "");
}

bool probe_await(struct probe *probe, const char *text, struct error *error)
{
    return run_until(probe, PATIENCE_MS, 0, text) ||
           error_failure(error, "hopsnake never showed '%s'", text);
}

int probe_count(const struct probe *probe, size_t offset, const char *text)
{
    int count = 0;
    for (size_t size = strlen(text); offset + size <= probe->output.size; offset++)
        count += memcmp(probe->output.bytes + offset, text, size) == 0;
    return count;
}

/* The file holds nanoseconds run, nanoseconds waited, and the times that it was given a core. */
static bool add_thread(const char *path, struct probe_usage *usage, struct error *error)
{
    struct buffer text = {0};
    bool was_read = file_read(path, READ_BYTES, &text, error);
    char *rest = buffer_text(&text);
    usage->cpu_seconds += strtod(rest, &rest) / 1e9;
    (void)strtod(rest, &rest);
    usage->wakeups += strtod(rest, &rest);
    buffer_free(&text);
    return was_read;
}

bool probe_usage(const struct probe *probe, struct probe_usage *usage, struct error *error)
{
    *usage = (struct probe_usage){0};
    glob_t threads = {0};
    char *pattern = xformat("/proc/%d/task/*/schedstat", probe->process.pid);
    bool was_read =
        glob(pattern, 0, NULL, &threads) == 0 ||
        error_failure(error, "cannot read %s: the game ended, or this is not Linux", pattern);
    for (size_t i = 0; was_read && i < threads.gl_pathc; i++)
        was_read = add_thread(threads.gl_pathv[i], usage, error);
    globfree(&threads);
    free(pattern);
    return was_read;
}
