/* The commands. Each is defined in the file of its name, and has a row in commands.c. */
#pragma once

#include "tools/cli/command.h"

extern const struct command command_menu;
extern const struct command command_play;
extern const struct command command_host;
extern const struct command command_console;
extern const struct command command_join;
extern const struct command command_tournament;
extern const struct command command_results;
extern const struct command command_replay;
extern const struct command command_maze;
extern const struct command command_fill;
extern const struct command command_bot_check;
extern const struct command command_bot_serve;
extern const struct command command_step;
extern const struct command command_manual;

/* Ends in NULL. The first runs when none is named. */
extern const struct command *const command_table[];
