#include "tools/bench/bench.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#include "common/base/alloc.h"
#include "common/os/file.h"

#ifdef __APPLE__
#define RSS_UNIT_BYTES 1
#else
#define RSS_UNIT_BYTES 1024
#endif

bool bench_open(struct bench *bench, struct error *error)
{
    char self[PATH_MAX];
    char temporary[PATH_MAX];
    if (uv_exepath(self, &(size_t){PATH_MAX}) || uv_os_tmpdir(temporary, &(size_t){PATH_MAX}))
        return error_failure(error, "cannot find this program's folder, or one for scratch files");
    char *folder = xformat("%s/hopsnake-bench-XXXXXX", temporary);
    if (!mkdtemp(folder)) {
        free(folder);
        return error_failure(error, "cannot make a folder in %s: %s", temporary, strerror(errno));
    }
    bench->folder = folder;
    bench->self = xstrdup(self);
    bench->program = xformat("%.*s/hopsnake", (int)(strrchr(self, '/') - self), self);
    setenv("XDG_STATE_HOME", folder, true);
    setenv("TMPDIR", folder, true);
    return true;
}

void bench_close(struct bench *bench)
{
    file_remove_tree(bench->folder);
    free(bench->folder);
    free(bench->self);
    free(bench->program);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

bool bench_run_program(const struct bench *bench, const char *const *arguments, const char *input,
                       struct process_cost *cost, struct error *error)
{
    pid_t child = fork();
    if (child == 0) {
        if (chdir(bench->folder) == 0 &&
            dup2(open(input ? input : "/dev/null", O_RDONLY), STDIN_FILENO) >= 0 &&
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0)
            execv(bench->program, (char *const *)arguments);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return error_failure(error, "`%s %s` failed; is it built?", bench->program, arguments[1]);
    cost->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    cost->peak_megabytes = (double)usage.ru_maxrss * RSS_UNIT_BYTES / 1e6;
    return true;
}

void bench_report(const struct bench *bench, const char *name, double value, const char *unit)
{
    int decimals = value >= 1000 ? 0 : value >= 1 ? 2 : 4;
    if (bench->json)
        printf("{\"name\": \"%s\", \"value\": %.*f, \"unit\": \"%s\"}\n", name, decimals, value,
               unit);
    else
        printf("%-48s %12.*f %s\n", name, decimals, value, unit);
    fflush(stdout);
}

double bench_cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int by_value(const void *a, const void *b)
{
    double left = *(const double *)a;
    double right = *(const double *)b;
    return (left > right) - (left < right);
}

double bench_median(double *samples, int count)
{
    qsort(samples, count, sizeof *samples, by_value);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}
