/* Why something failed, in words for the user: the cause, then the fix.
 *
 * A function that can fail takes a `struct error *` last, and returns false or NULL once it has
 * filled it in. The setters return false so that `return error_input(...)` does both. */
#pragma once

#include "common/base/util.h"

enum {
    ERROR_TEXT_SIZE = 512
};

struct error {
    bool bad_input; /* the user can mend it: exit status 2 rather than 1 */
    char text[ERROR_TEXT_SIZE];
};

void error_set(struct error *error, bool bad_input, const char *format, ...) PRINTF_LIKE(3, 4);

/* Macros, so that compilers and analysers see the false. */
#define error_input(error, ...) (error_set(error, true, __VA_ARGS__), error_false())
#define error_failure(error, ...) (error_set(error, false, __VA_ARGS__), error_false())

static inline bool error_false(void)
{
    return false;
}

/* Says where it happened: "FORMAT: TEXT". */
void error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
