/* All but keeper_start runs in the fork of a threaded process: no allocation, locks or stdio. */
#include "server/seats/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    EXIT_CANNOT_RUN = 126 /* as a shell says it */
};

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>

static void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "bot-keeper"); /* so that it survives `killall -9 hopsnake` to clean up */
}

/* Whether there were any. The list may end in half a number, which is left for the next call. */
static bool kill_adopted(void)
{
    char list[4096];
    int file = open("/proc/thread-self/children", O_RDONLY);
    if (file < 0)
        return false;
    ssize_t size = read(file, list, sizeof list);
    close(file);
    bool killed = false;
    pid_t pid = 0;
    for (ssize_t i = 0; i < size; i++) {
        if (list[i] == ' ')
            killed |= kill(pid, SIGKILL) == 0;
        pid = list[i] == ' ' ? 0 : 10 * pid + (list[i] - '0');
    }
    return killed;
}

static bool close_all_at_once(int first)
{
    return syscall(SYS_close_range, first, ~0U, 0) == 0;
}
#else
static void adopt_orphans(void)
{
}

static bool kill_adopted(void)
{
    return false;
}

static bool close_all_at_once(int first)
{
    (void)first;
    return false;
}
#endif

/* Anything else left open here would hold a port, a lock or another program's lifeline. */
static void keep_only(const int channels[KEEPER_CHANNEL_COUNT])
{
    int lifted[KEEPER_CHANNEL_COUNT];
    for (int i = 0; i < KEEPER_CHANNEL_COUNT; i++)
        lifted[i] = fcntl(channels[i], F_DUPFD, KEEPER_CHANNEL_COUNT);
    for (int i = 0; i < KEEPER_CHANNEL_COUNT; i++)
        if (dup2(lifted[i], i) < 0)
            _exit(EXIT_FAILURE);
    if (!close_all_at_once(KEEPER_CHANNEL_COUNT))
        for (int i = getdtablesize() - 1; i >= KEEPER_CHANNEL_COUNT; i--)
            close(i);
}

static _Noreturn void become_command(const char *command)
{
    setpgid(0, 0);
    close(KEEPER_LIFELINE);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(EXIT_CANNOT_RUN);
}

/* Reaps orphans, but not the command: while it is a zombie, nobody else can get its group's id. */
static bool has_exited(pid_t command)
{
    for (;;) {
        siginfo_t child = {0};
        waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT);
        if (child.si_pid == 0 || child.si_pid == command)
            return child.si_pid == command;
        waitpid(child.si_pid, NULL, 0);
    }
}

static void wake(int number)
{
    (void)number;
}

static void wait_for_either_end(pid_t command)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    while (!has_exited(command)) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(KEEPER_LIFELINE, &readable);
        if (pselect(KEEPER_LIFELINE + 1, &readable, NULL, NULL, NULL, &all_but_child) > 0)
            return;
    }
}

static _Noreturn void keep(const char *text, const int channels[KEEPER_CHANNEL_COUNT])
{
    setsid();
    keep_only(channels);
    adopt_orphans();
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    pid_t command = fork();
    if (command < 0)
        _exit(EXIT_FAILURE);
    if (command == 0)
        become_command(text);
    setpgid(command, command); /* whichever of the two runs first */
    for (int i = 0; i < KEEPER_LIFELINE; i++)
        close(i);

    wait_for_either_end(command);
    kill(-command, SIGKILL);
    kill(command, SIGKILL);
    int status = 0;
    waitpid(command, &status, 0);
    while (kill_adopted())
        wait(NULL);
    _exit(write(KEEPER_LIFELINE, &status, sizeof status) < 0);
}

pid_t keeper_start(const char *command, const int channels[KEEPER_CHANNEL_COUNT])
{
    /* The keeper leaves signals blocked: it must neither run our handlers nor die before us. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t keeper = fork();
    if (keeper == 0)
        keep(command, channels);
    int cause = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return keeper;
}
