/* However a run ends, every process that its bots started is gone. */
#include <sys/wait.h>
#include <unistd.h>

#include "common/os/file.h"
#include "tests/support/check.h"
#include "tests/support/pty.h"
#include "tests/support/shell.h"
#include "tests/support/trial.h"

/* It ignores polite signals, has a child, and on Linux an orphan in a session of its own. */
static const char breeder[] = "trap '' HUP INT TERM\n"
                              "sleep 600 & echo $! >>pids\n"
#ifdef __linux__
                              "(setsid sleep 600 & echo $! >>pids)\n"
#endif
                              "echo $$ >>pids\n"
                              "circle.sh \"touch playing; $1\"\n"
                              "exec sleep 600\n";

static void write_breeder(void)
{
    shell_output("rm -f pids playing");
    free(check_scratch_file("breeder", breeder));
}

static pid_t launch(const char *command)
{
    write_breeder();
    char *line = xformat("exec hopsnake %s >log 2>&1", command);
    pid_t pid = fork();
    if (pid == 0) {
        signal(SIGINT, SIG_DFL);
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    free(line);
    require(pid > 0);
    return pid;
}

static void wait_until(const char *condition)
{
    shell_output("n=0; until %s; do [ $((n += 1)) -lt 3000 ] || exit 1; sleep 0.02; done",
                 condition);
}

#define ALL_GONE \
    "! { for pid in $(cat pids); do kill -0 $pid && echo; done 2>/dev/null | grep -q ^; }"

static void after_a_whole_tournament(void **state)
{
    (void)state;
    int status = 0;
    waitpid(
        launch("tournament --rules standard --bot 'cmd:sh breeder' --bot easy --games 4 --jobs 2"),
        &status, 0);
    assert_int_equal(status, 0);
    shell_output("test -e playing && %s", ALL_GONE);
}

static void assert_gone_after(const char *command, int signal_number)
{
    pid_t pid = launch(command);
    wait_until("test -e playing");
    assert_int_not_equal(shell_run("%s", ALL_GONE)->status, 0);
    kill(pid, signal_number);
    waitpid(pid, NULL, 0);
    if (signal_number == SIGKILL)
        wait_until(ALL_GONE);
    else
        shell_output("%s", ALL_GONE);
}

static void after_an_interrupted_tournament(void **state)
{
    (void)state;
    const char *command =
        "tournament --bot 'cmd:sh breeder \"sleep 600\"' --bot easy --jobs 2 --move-ms 0";
    assert_gone_after(command, SIGINT);
    assert_gone_after(command, SIGKILL);
}

static bool is_playing(struct pty *pty, void *context)
{
    (void)pty, (void)context;
    return file_exists("playing");
}

static void after_a_live_game(void **state)
{
    (void)state;
    write_breeder();
    struct pty *pty = pty_open((struct pty_options){0}, "hopsnake play --bot 'cmd:sh breeder'");
    pty_wait_until(pty, is_playing, NULL);
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);
    wait_until(ALL_GONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_whole_tournament),
        cmocka_unit_test(after_an_interrupted_tournament),
        cmocka_unit_test(after_a_live_game),
    };
    return cmocka_run_group_tests(tests, trial_prepare, NULL);
}
