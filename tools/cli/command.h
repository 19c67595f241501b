/* A command of the program: its name, options, help and handler in one record. */
#pragma once

#include "tools/cli/options.h"

struct command {
    const char *name;      /* one word, or two as in "bot check" */
    const char *arguments; /* as the usage line shows them; NULL for none */
    int arguments_min, arguments_max;
    const char *summary;           /* one line, starting with a verb in lower case */
    const char *description;       /* paragraphs, each on one line; states the command's defaults */
    const char *examples;          /* whole command lines, each ending in a newline */
    const enum option_id *options; /* up to OPTION_END */

    /* On false the caller prints the error, and exits with status 2 for bad input, else 1. */
    bool (*run)(const struct options *options, struct error *error);
};

#define OPTION_IDS(...) ((const enum option_id[]){__VA_ARGS__, OPTION_END})
