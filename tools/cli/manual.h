/* The man page and the shell completions, from the same records as --help. */
#pragma once

#include "tools/cli/command.h"

/* Each prints to standard output. `commands` ends in NULL. */
void manual_print_man(const struct command *const *commands);
void manual_print_bash(const struct command *const *commands);
void manual_print_zsh(const struct command *const *commands);
