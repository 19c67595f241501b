#include "tests/support/host.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "common/os/file.h"
#include "tests/support/check.h"
#include "tests/support/job.h"

enum {
    HOSTS_MAX = 256, /* in one test program */
    LOG_BYTES_MAX = 64 << 20,
    WAIT_MS = 60000,
    RECHECK_MS = 10,
    LIFETIME_SECONDS = 600, /* ends a host even if the test crashes */
};

static pid_t running[HOSTS_MAX];
static int started_count;

static void kill_leftovers(void)
{
    for (int i = 0; i < started_count; i++)
        if (running[i] && waitpid(running[i], NULL, WNOHANG) == 0)
            kill(running[i], SIGKILL);
}

static pid_t spawn(const char *script)
{
    require(started_count < HOSTS_MAX);
    if (started_count == 0)
        atexit(kill_leftovers);
    pid_t pid = fork();
    require(pid >= 0);
    if (pid == 0) {
        alarm(LIFETIME_SECONDS);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return running[started_count++] = pid;
}

static void read_invitation(struct test_host *host)
{
    static const char start[] = "hopsnake join 127.0.0.1:";
    test_host_wait_for(host, start);
    const char *line = strstr(test_host_log(host), start);
    require(line);
    snprintf(host->join, sizeof host->join, "%.*s", (int)strcspn(line, "\n"), line);
    char *rest;
    host->port = (int)strtol(host->join + strlen(start), &rest, 10);
    if (sscanf(rest, " --code %63s", host->code) != 1)
        host->code[0] = '\0';
}

struct test_host *test_host_start(const char *format, ...)
{
    struct test_host *host = xcalloc(1, sizeof *host);
    char *folder = check_scratch_path("");
    char *name = xformat("host-%d.log", started_count);
    host->log_path = check_scratch_file(name, "");

    struct buffer script = {0};
    buffer_printf(&script,
                  "PATH='%s':$PATH; cd '%s' && exec </dev/null >>%s 2>&1 "
                  "hopsnake host --bind 127.0.0.1 --port 0 ",
                  check_program_folder(), folder, name);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&script, format, arguments);
    va_end(arguments);
    host->pid = spawn(buffer_text(&script));
    buffer_free(&script);
    free(name);
    free(folder);
    read_invitation(host);
    return host;
}

const char *test_host_log(struct test_host *host)
{
    struct error error;
    host->log.size = 0;
    require(file_read(host->log_path, LOG_BYTES_MAX, &host->log, &error));
    return buffer_text(&host->log);
}

static bool has_ended(const struct test_host *host)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)host->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

void test_host_wait_for(struct test_host *host, const char *text)
{
    for (int waited_ms = 0; waited_ms < WAIT_MS && !has_ended(host); waited_ms += RECHECK_MS) {
        if (strstr(test_host_log(host), text))
            return;
        uv_sleep(RECHECK_MS);
    }
    assert_contains(test_host_log(host), text);
}

int test_host_stop(struct test_host *host)
{
    int status;
    kill(host->pid, SIGTERM);
    require(waitpid(host->pid, &status, 0) == host->pid);
    buffer_free(&host->log);
    free(host->log_path);
    free(host);
    return job_exit_status(status);
}
