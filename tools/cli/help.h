/* What --help prints, from the records of the commands and the option table. */
#pragma once

#include "common/base/buffer.h"
#include "tools/cli/command.h"

/* A kind of value that has names to choose from. */
struct help_value {
    const char *placeholder;
    const char *(*choice_at)(int index); /* NULL past the last */
    const char *others;                  /* what else it may be */
};

/* NULL past the last, and for a placeholder that is NULL or has no choices. */
const struct help_value *help_value_at(int index);
const struct help_value *help_value_named(const char *placeholder);

/* All that it may be, in a sentence kept in `text`. */
const char *help_describe_value(const struct help_value *value, struct buffer *text);

/* `commands` ends in NULL, and starts with the one that runs when none is named. */
void help_print_overview(const struct command *const *commands);
void help_print_command(const struct command *command);
