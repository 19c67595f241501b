/* What each group of benchmarks is given, and how it reports. */
#pragma once

#include "common/base/error.h"

struct bench {
    bool json;
    char **arguments; /* after the group's name */
    int argument_count;
};

struct bench_group {
    const char *name;
    const char *arguments; /* as the usage line shows them; NULL for none */
    const char *summary;
    bool (*run)(const struct bench *bench, struct error *error);
};

/* Prints one figure, named as in "route.small_ratio". */
void bench_report(const struct bench *bench, const char *name, double value, const char *unit);

/* CPU time used so far by the calling thread. */
double bench_cpu_seconds(void);

/* Sorts the samples. */
double bench_median(double *samples, int count);
