#include "server/seats/child.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/base/buffer.h"
#include "server/seats/keeper.h"

enum {
    READ_BYTES = 64 * 1024, /* what a pipe holds */
    LAST_WORDS_SIZE = 256,
};

struct child {
    struct child_events events; /* zeroed once closed */
    uv_pipe_t pipes[KEEPER_CHANNEL_COUNT];
    int descriptors[KEEPER_CHANNEL_COUNT];
    uv_timer_t grace;
    int holders; /* open handles, and the owner */
    pid_t keeper;
    int status;
    bool ending_input;
    char last_words[LAST_WORDS_SIZE]; /* the end of its standard error */
    char incoming[READ_BYTES];
};

struct queued_write {
    uv_write_t request;
    char bytes[];
};

static void release(struct child *child)
{
    if (--child->holders == 0)
        free(child);
}

static void on_closed(uv_handle_t *handle)
{
    release(handle->data);
}

static bool is_open(const struct child *child, enum keeper_channel channel)
{
    return !uv_is_closing((const uv_handle_t *)&child->pipes[channel]);
}

static void close_channel(struct child *child, enum keeper_channel channel)
{
    if (is_open(child, channel))
        uv_close((uv_handle_t *)&child->pipes[channel], on_closed);
}

static void keep_last_words(struct child *child, size_t size)
{
    char *words = child->last_words;
    size_t added = size < LAST_WORDS_SIZE ? size : LAST_WORDS_SIZE - 1;
    size_t had = strlen(words);
    size_t kept = had + added < LAST_WORDS_SIZE ? had : LAST_WORDS_SIZE - 1 - added;
    memmove(words, words + had - kept, kept);
    memcpy(words + kept, child->incoming + size - added, added);
    words[kept + added] = '\0';
}

static void deliver(struct child *child, enum keeper_channel channel, size_t size)
{
    const struct child_events *events = &child->events;
    if (channel == KEEPER_OUTPUT && events->on_output)
        events->on_output(events->context, child->incoming, size);
    if (channel == KEEPER_ERRORS)
        keep_last_words(child, size);
    if (channel == KEEPER_ERRORS && events->on_errors)
        events->on_errors(events->context, child->incoming, size);
    if (channel == KEEPER_LIFELINE && size == sizeof child->status)
        memcpy(&child->status, child->incoming, size);
}

static void read_now(struct child *child, enum keeper_channel channel)
{
    if (!is_open(child, channel))
        return;
    ssize_t size = read(child->descriptors[channel], child->incoming, READ_BYTES);
    if (size > 0)
        deliver(child, channel, (size_t)size);
}

static const char *last_line(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r\n", text[length - 1]))
        text[--length] = '\0';
    const char *newline = strrchr(text, '\n');
    return newline ? newline + 1 : text;
}

static void report_exit(struct child *child)
{
    struct buffer how = {0};
    if (WIFSIGNALED(child->status))
        buffer_printf(&how, "was killed by signal %d", WTERMSIG(child->status));
    else
        buffer_printf(&how, "exited with status %d", WEXITSTATUS(child->status));
    const char *line = last_line(child->last_words);
    if (*line)
        buffer_printf(&how, ": %s", line);
    child->events.on_exit(child->events.context, buffer_text(&how));
    buffer_free(&how);
}

/* The lifeline closes as the keeper exits, so the wait is short. */
static void on_keeper_gone(struct child *child)
{
    while (waitpid(child->keeper, NULL, 0) < 0 && errno == EINTR)
        continue;
    read_now(child, KEEPER_OUTPUT);
    read_now(child, KEEPER_ERRORS);
    for (int channel = 0; channel < KEEPER_CHANNEL_COUNT; channel++)
        close_channel(child, channel);
    uv_close((uv_handle_t *)&child->grace, on_closed);
    if (child->events.on_exit)
        report_exit(child);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    struct child *child = handle->data;
    *buffer = uv_buf_init(child->incoming, READ_BYTES);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer)
{
    (void)buffer;
    struct child *child = stream->data;
    enum keeper_channel channel = (enum keeper_channel)((uv_pipe_t *)stream - child->pipes);
    if (size > 0)
        deliver(child, channel, (size_t)size);
    else if (size < 0 && channel == KEEPER_LIFELINE)
        on_keeper_gone(child);
    else if (size < 0)
        close_channel(child, channel);
}

static void close_descriptors(const int *descriptors, int count)
{
    for (int i = 0; i < count; i++)
        close(descriptors[i]);
}

/* Zero or a libuv error. */
static int open_channels(int *ours, int *theirs)
{
    for (int channel = 0; channel < KEEPER_CHANNEL_COUNT; channel++) {
        int ends[2];
        int failure = channel == KEEPER_LIFELINE ? uv_socketpair(SOCK_STREAM, 0, ends, 0, 0)
                                                 : uv_pipe(ends, 0, 0);
        if (failure) {
            close_descriptors(ours, channel);
            close_descriptors(theirs, channel);
            return failure;
        }
        ours[channel] = ends[channel == KEEPER_INPUT];
        theirs[channel] = ends[channel != KEEPER_INPUT];
    }
    return 0;
}

static int start_keeper(struct child *child, const char *command)
{
    int theirs[KEEPER_CHANNEL_COUNT];
    int failure = open_channels(child->descriptors, theirs);
    if (failure)
        return failure;
    child->keeper = keeper_start(command, theirs);
    if (child->keeper < 0) {
        failure = uv_translate_sys_error(errno);
        close_descriptors(child->descriptors, KEEPER_CHANNEL_COUNT);
    }
    close_descriptors(theirs, KEEPER_CHANNEL_COUNT);
    return failure;
}

struct child *child_start(uv_loop_t *loop, const char *command, struct child_events events,
                          struct error *error)
{
    struct child *child = xcalloc(1, sizeof *child);
    int failure = start_keeper(child, command);
    if (failure) {
        error_set(error, false, "could not be started: %s", uv_strerror(failure));
        free(child);
        return NULL;
    }
    child->events = events;
    child->status = SIGKILL; /* unless the keeper lives to say otherwise */
    child->holders = KEEPER_CHANNEL_COUNT + 2;
    uv_timer_init(loop, &child->grace);
    child->grace.data = child;
    for (int channel = 0; channel < KEEPER_CHANNEL_COUNT; channel++) {
        uv_pipe_t *pipe = &child->pipes[channel];
        uv_pipe_init(loop, pipe, false);
        uv_pipe_open(pipe, child->descriptors[channel]);
        pipe->data = child;
        if (channel != KEEPER_INPUT)
            uv_read_start((uv_stream_t *)pipe, lend_buffer, on_read);
    }
    return child;
}

static void on_written(uv_write_t *request, int status)
{
    struct child *child = request->handle->data;
    free(CONTAINER_OF(request, struct queued_write, request));
    if (status < 0 || (child->ending_input && child_backlog(child) == 0))
        close_channel(child, KEEPER_INPUT);
}

void child_write(struct child *child, const void *bytes, size_t size)
{
    if (!is_open(child, KEEPER_INPUT))
        return;
    uv_stream_t *input = (uv_stream_t *)&child->pipes[KEEPER_INPUT];
    uv_buf_t rest = {.base = (char *)bytes, .len = size};
    int written = uv_try_write(input, &rest, 1);
    if (written < 0 && written != UV_EAGAIN) {
        close_channel(child, KEEPER_INPUT);
        return;
    }
    rest.len -= (size_t)max_int(written, 0);
    if (rest.len == 0)
        return;
    struct queued_write *queued = xmalloc(sizeof *queued + rest.len);
    rest.base = memcpy(queued->bytes, rest.base + size - rest.len, rest.len);
    if (uv_write(&queued->request, input, &rest, 1, on_written) != 0)
        free(queued);
}

size_t child_backlog(const struct child *child)
{
    return uv_stream_get_write_queue_size((const uv_stream_t *)&child->pipes[KEEPER_INPUT]);
}

bool child_has_read_all(const struct child *child)
{
#ifdef __linux__ /* elsewhere the writing end of a pipe always reports nothing */
    int unread = 0;
    return is_open(child, KEEPER_INPUT) &&
           ioctl(child->descriptors[KEEPER_INPUT], FIONREAD, &unread) == 0 && unread == 0;
#else
    (void)child;
    return false;
#endif
}

void child_end_input(struct child *child)
{
    child->ending_input = true;
    if (child_backlog(child) == 0)
        close_channel(child, KEEPER_INPUT);
}

void child_poll(struct child *child)
{
    read_now(child, KEEPER_OUTPUT);
}

static void on_grace_over(uv_timer_t *timer)
{
    struct child *child = timer->data;
    shutdown(child->descriptors[KEEPER_LIFELINE], SHUT_WR);
}

void child_close(struct child *child, int grace_ms)
{
    read_now(child, KEEPER_ERRORS);
    child->events = (struct child_events){0};
    if (is_open(child, KEEPER_LIFELINE)) {
        uv_update_time(child->grace.loop);
        if (grace_ms > 0)
            uv_timer_start(&child->grace, on_grace_over, (uint64_t)grace_ms, 0);
        else
            on_grace_over(&child->grace);
        child_end_input(child);
    }
    release(child);
}
