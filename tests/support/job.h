/* A command run as the foreground job of a new session on a pseudo-terminal.
 *
 * The kernel ignores Ctrl-Z for a process that has no parent in its session, so a small leader
 * plays the shell: it passes on a hang-up, and reports each stop and the end. */
#pragma once

#include <sys/types.h>
#include <termios.h>

#include "common/base/util.h"

struct job {
    int master;  /* -1 once hung up */
    int slave;   /* kept open, so that its settings outlast the program */
    int reports; /* readable when job_take_report will not block; -1 after the end */
    pid_t leader, pid;
    struct termios first_settings;
    bool stopped, ended;
    int status; /* once ended: the exit status, or 128 + a signal */
};

void job_start(struct job *job, const char *script, int columns, int rows);
void job_take_report(struct job *job);
void job_resize(const struct job *job, int columns, int rows);
void job_hang_up(struct job *job);
bool job_has_unread_input(const struct job *job);
bool job_settings_are_restored(const struct job *job);

/* Kills what still runs. */
void job_close(struct job *job);

/* A status from wait(), as a shell gives it. */
int job_exit_status(int wait_status);
