/* What each group of benchmarks is given, and how it reports. */
#pragma once

#include "common/base/error.h"

struct bench {
    bool json;
    char **arguments; /* after the group's name */
    int argument_count;
    char *self, *program; /* the paths of this program, and of the hopsnake beside it */
    char *folder;         /* for scratch files; also the state folder, and TMPDIR */
};

struct bench_group {
    const char *name;
    const char *arguments; /* as the usage line shows them; NULL for none */
    const char *summary;
    bool (*run)(const struct bench *bench, struct error *error);
};

/* Fills in the paths and makes the folder, which bench_close removes. */
bool bench_open(struct bench *bench, struct error *error);
void bench_close(struct bench *bench);

struct process_cost {
    double cpu_seconds;
    double peak_megabytes;
};

#define ARGUMENTS(...) ((const char *const[]){"hopsnake", __VA_ARGS__, NULL})

/* Runs hopsnake to its end, in the scratch folder, with its output thrown away. `input` is a file
 * there, or NULL. */
bool bench_run_program(const struct bench *bench, const char *const *arguments, const char *input,
                       struct process_cost *cost, struct error *error);

/* Prints one figure, named as in "route.small_ratio". */
void bench_report(const struct bench *bench, const char *name, double value, const char *unit);

/* CPU time used so far by the calling thread. */
double bench_cpu_seconds(void);

/* Sorts the samples. */
double bench_median(double *samples, int count);
