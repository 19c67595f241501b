/* Runs a command line as a user would, with the built `hopsnake` first on the PATH, in the test's
 * scratch folder and with no input. */
#pragma once

#include "common/base/util.h"

struct shell_result {
    int status; /* the exit status, or 128 + a signal */
    char *out;
    char *err;
};

/* The result is valid until the next run. */
const struct shell_result *shell_run(const char *format, ...) PRINTF_LIKE(1, 2);

/* Likewise, but fails the test unless it exits with 0. Returns standard output. */
const char *shell_output(const char *format, ...) PRINTF_LIKE(1, 2);
