#include "tests/support/job.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/check.h"

enum {
    DESCRIPTORS_MAX = 1024,
    SIGNAL_STATUS = 128,
    NOT_STARTED_STATUS = 127,
};

int job_exit_status(int wait_status)
{
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status)
                                  : SIGNAL_STATUS + WTERMSIG(wait_status);
}

static void report(int reports, int value)
{
    if (write(reports, &value, sizeof value) != sizeof value)
        _exit(EXIT_FAILURE);
}

static _Noreturn void become_job(const char *script, int reports)
{
    /* The leader's mask holds back the SIGTTOU that taking the terminal would raise. */
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    report(reports, getpid());
    close(reports);

    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", script, (char *)NULL);
    _exit(NOT_STARTED_STATUS);
}

static void take_terminal(int slave, int reports)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    /* An inherited master would keep its terminal from ever hanging up. */
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTORS_MAX; descriptor++)
        if (descriptor != reports)
            close(descriptor);
}

/* Some systems drop a signal that has no handler, even when it is awaited. */
static void keep_signal(int number)
{
    (void)number;
}

static _Noreturn void lead(const char *script, int reports)
{
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGHUP);
    sigaddset(&awaited, SIGTTOU);
    sigprocmask(SIG_SETMASK, &awaited, NULL);
    signal(SIGCHLD, keep_signal);

    pid_t pid = fork();
    if (pid == 0)
        become_job(script, reports);
    for (int number, status; pid > 0 && sigwait(&awaited, &number) == 0;) {
        if (number == SIGHUP) {
            kill(-pid, SIGHUP);
            kill(-pid, SIGCONT);
        }
        while (waitpid(pid, &status, WNOHANG | WUNTRACED) == pid) {
            report(reports, status);
            if (!WIFSTOPPED(status))
                _exit(EXIT_SUCCESS);
        }
    }
    _exit(EXIT_FAILURE);
}

static void open_pair(struct job *job)
{
    job->master = posix_openpt(O_RDWR | O_NOCTTY);
    require(job->master >= 0 && grantpt(job->master) == 0 && unlockpt(job->master) == 0);
    fcntl(job->master, F_SETFD, FD_CLOEXEC);
    fcntl(job->master, F_SETFL, O_NONBLOCK);
    job->slave = open(ptsname(job->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(job->slave >= 0 && tcgetattr(job->slave, &job->first_settings) == 0);
}

void job_start(struct job *job, const char *script, int columns, int rows)
{
    *job = (struct job){0};
    open_pair(job);
    job_resize(job, columns, rows);
    int ends[2];
    require(pipe(ends) == 0);
    job->leader = fork();
    require(job->leader >= 0);
    if (job->leader == 0) {
        take_terminal(job->slave, ends[1]);
        lead(script, ends[1]);
    }
    close(ends[1]);
    job->reports = ends[0];
    require(read(job->reports, &job->pid, sizeof job->pid) == sizeof job->pid);
}

void job_take_report(struct job *job)
{
    int status;
    require(read(job->reports, &status, sizeof status) == sizeof status);
    job->stopped = WIFSTOPPED(status);
    if (job->stopped)
        return;
    job->ended = true;
    job->status = job_exit_status(status);
    close(job->reports);
    job->reports = -1;
}

void job_resize(const struct job *job, int columns, int rows)
{
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    require(ioctl(job->slave, TIOCSWINSZ, &size) == 0);
}

void job_hang_up(struct job *job)
{
    if (job->master >= 0)
        close(job->master);
    job->master = -1;
}

bool job_has_unread_input(const struct job *job)
{
    return job->master >= 0 && poll(&(struct pollfd){job->slave, POLLIN}, 1, 0) > 0;
}

bool job_settings_are_restored(const struct job *job)
{
    const struct termios *first = &job->first_settings;
    struct termios now;
    return tcgetattr(job->slave, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_lflag == first->c_lflag &&
           !(fcntl(job->slave, F_GETFL) & O_NONBLOCK);
}

void job_close(struct job *job)
{
    if (!job->ended)
        kill(-job->pid, SIGKILL);
    job_hang_up(job);
    while (!job->ended)
        job_take_report(job);
    waitpid(job->leader, NULL, 0);
    close(job->slave);
}
