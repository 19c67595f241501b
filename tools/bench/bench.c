#include "tools/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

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
