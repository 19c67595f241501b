/* What --help prints, from the records of the commands and the option table. */
#pragma once

#include "tools/cli/command.h"

/* The names that an option's value may take, by its placeholder; NULL past the last. */
const char *help_choice_at(const char *placeholder, int index);

/* `commands` ends in NULL, and starts with the one that runs when none is named. */
void help_print_overview(const struct command *const *commands);
void help_print_command(const struct command *command);
