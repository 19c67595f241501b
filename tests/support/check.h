/* cmocka, with the headers that it needs first, and the outside test data. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "common/base/alloc.h"

/* cmocka leaves a failed test by longjmp, which analysers cannot see. This says so. */
#define require(condition)              \
    do {                                \
        if (!(condition)) {             \
            fail_msg("%s", #condition); \
            abort();                    \
        }                               \
    } while (0)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* The exit status by which CTest lists a test program as skipped. */
enum {
    EXIT_SKIPPED = 77
};

/* The path of a file in the outside test data, to be freed: under $HOPSNAKE_DATA, or else
 * ../shared/data. If it is not there, says so and ends the program as skipped, so tests that need
 * such data have a program of their own. */
char *check_data_path(const char *name);

/* The folder of the `hopsnake` under test: $HOPSNAKE_BIN, or else the build folder. */
const char *check_program_folder(void);

/* A path in a folder that belongs to this run of this test program, to be freed. The first call
 * also points XDG_STATE_HOME and XDG_CONFIG_HOME into the folder. It is removed at exit. */
char *check_scratch_path(const char *name);

/* Writes such a file, and returns its path. */
char *check_scratch_file(const char *name, const char *contents);
