#include "tools/bench/subject.h"

#include <limits.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "tools/bench/bare_server.h"
#include "tools/cli/command.h"
#include "tools/cli/config.h"
#include "tools/cli/hosting.h"

enum {
    ARGUMENTS_MAX = 32
};

static void become_subject(const struct subject *subject, const char *const *options, int control)
{
    char program[PATH_MAX];
    const char *arguments[ARGUMENTS_MAX] = {program, "server", SUBJECT_ARGUMENT};
    for (int i = 0; options[i]; i++)
        arguments[3 + i] = options[i];
    close(subject->control);
    if (uv_exepath(program, &(size_t){sizeof program}) == 0 && dup2(control, STDIN_FILENO) >= 0)
        execv(program, (char **)arguments);
    _exit(EXIT_FAILURE);
}

bool subject_start(struct subject *subject, const char *const *options, struct error *error)
{
    *subject = (struct subject){.address.host = "127.0.0.1"};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return error_failure(error, "cannot prepare a server: %s", strerror(errno));
    subject->control = ends[0];
    subject->pid = fork();
    if (subject->pid == 0)
        become_subject(subject, options, ends[1]);
    close(ends[1]);
    subject->address.port = subject_read(subject).port;
    if (subject->address.port != 0)
        return true;
    subject_stop(subject);
    return error_failure(error, "the server did not start");
}

struct reading subject_read(const struct subject *subject)
{
    struct reading reading;
    bool read = write(subject->control, "?", 1) == 1 &&
                recv(subject->control, &reading, sizeof reading, MSG_WAITALL) == sizeof reading;
    return read ? reading : (struct reading){0};
}

void subject_stop(struct subject *subject)
{
    close(subject->control);
    if (subject->pid > 0)
        waitpid(subject->pid, NULL, 0);
}

struct serving {
    uv_poll_t control;
    struct hosting *hosting; /* NULL for the bare server */
    int port;
};

static void on_question(uv_poll_t *control, int status, int events)
{
    (void)status, (void)events;
    struct serving *serving = control->data;
    struct timespec cpu;
    size_t resident = 0;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    uv_resident_set_memory(&resident);
    struct reading reading = {serving->port, (double)uv_hrtime() / 1e9,
                              (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9,
                              (double)resident / 1024};
    if (serving->hosting)
        reading.stats = hosting_server(serving->hosting)->stats;
    if (read(STDIN_FILENO, &(char){0}, 1) != 1 || write(STDIN_FILENO, &reading, sizeof reading) < 0)
        _exit(EXIT_SUCCESS);
}

static bool host(struct serving *serving, struct options *options, char **settings, int count,
                 struct error *error)
{
    for (int i = 0; i < count; i++) {
        enum option_id id = option_named(OPTION_IDS(ROOM_OPTIONS, SERVER_OPTIONS),
                                         strsep(&settings[i], "="), error);
        if (id == OPTION_END || !options_set(options, id, settings[i], error))
            return false;
    }
    serving->hosting = hosting_start(serving->control.loop,
                                     &(struct hosting_request){HOSTING_PUBLIC, options}, error);
    if (serving->hosting)
        serving->port =
            (int)strtol(strchr(hosting_invitation(serving->hosting), ':') + 1, NULL, 10);
    return serving->hosting != NULL;
}

bool subject_serve(char **options, int count, struct error *error)
{
    static const char bare[] = "bare=";
    uv_loop_t loop;
    uv_loop_init(&loop);
    struct serving serving = {.control.data = &serving};
    if (count == 0 || uv_poll_init(&loop, &serving.control, STDIN_FILENO) != 0)
        return error_input(error, "'%s' is for the benchmark's own use", SUBJECT_ARGUMENT);
    uv_poll_start(&serving.control, UV_READABLE, on_question);
    struct options host_options = {
        .bind = "127.0.0.1", .code = SUBJECT_CODE, .given[OPTION_PORT] = true};
    if (strncmp(options[0], bare, strlen(bare)) == 0)
        serving.port = bare_server_start(&loop, (int)strtol(options[0] + strlen(bare), NULL, 10));
    else if (!host(&serving, &host_options, options, count, error))
        return false;
    return uv_run(&loop, UV_RUN_DEFAULT) == 0;
}
